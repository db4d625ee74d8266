"""Leads a request to the command that answers it, past the checks that all of them share."""

import logging
import unicodedata
from dataclasses import replace

from bot.game.chat import Call, Person, Press, Request, Role, Say
from bot.game.commands import guess, pictures, play, privacy
from bot.game.commands.routes import Route, Routes
from bot.game.hosting import hosted
from bot.game.hosting.referee import Referee
from bot.game.hosting.stagehand import Stagehand
from bot.game.manners import Manners
from bot.game.refusal import RefusalError
from bot.game.services import Services
from bot.game.visit import Visit
from bot.game.voice import LONGEST_NAME
from storage import Connection, chats, matches, members

logger = logging.getLogger(__name__)

_UNLISTED = 0
"""The id of every chat where the hat doesn't play. Nothing is stored for it."""


class Dispatcher:
    def __init__(
        self, services: Services, referee: Referee, stagehand: Stagehand, routes: Routes
    ) -> None:
        self._services = services
        self._referee = referee
        self._stagehand = stagehand
        self._manners = Manners()
        self.routes = routes

    async def handle(self, request: Request) -> None:
        try:
            visit = await self.admit(request)
            if visit:
                await self._answer(visit)
        except Exception:
            logger.exception("A request failed.")
            if _is_addressed(request):
                await request.responder.notice(self._services.voice("fault"))

    async def admit(self, request: Request) -> Visit | None:
        """Look the chat up. Talk in one that never spoke to the hat leaves no trace."""
        return await self._services.db.run(
            self._admit, replace(request, sender=_tidy(request.sender))
        )

    def _admit(self, db: Connection, request: Request) -> Visit | None:
        services, place, sender = self._services, request.place, request.sender
        if services.only_chats and not _is_listed(db, services, request):
            chat = chats.Chat(_UNLISTED, place.platform, place.chat, None, {})
            visit = Visit(services, self._referee, request, chat, game=None, banned=False)
            return visit if _is_addressed(request) else None
        if _is_addressed(request):
            direct_with = sender.key if place.direct else None
            chat = chats.find_or_add(db, place.platform, place.chat, direct_with)
            if not sender.anonymous:
                members.greet(db, chat.id, sender.key, sender.name, services.clock())
        elif known := chats.find(db, place.platform, place.chat):
            chat = known
        else:
            return None
        game = hosted.revive(matches.in_slot(db, chat.id, hosted.channel_slot(place.channel)))
        banned = members.is_banned(db, chat.id, services.player_hash(sender.key))
        request = replace(request, place=replace(place, chat=chat.ref))
        return Visit(services, self._referee, request, chat, game, banned)

    async def _answer(self, visit: Visit) -> None:
        try:
            if not _is_about_privacy(visit.request):
                _check_listed(visit)
            match visit.request.action:
                case Call(name) if not _is_guess(visit, name) and await self._ignores(visit):
                    pass
                case Call(name):
                    await _follow(visit, self.routes.calls.get(name), "", "unknown_command")
                case Press(data):
                    verb, _, rest = data.partition(":")
                    await _follow(visit, self.routes.presses.get(verb), rest, "stale_button")
                case Say() as say:
                    await self._hear(visit, say)
        except RefusalError as refusal:
            await visit.tell(visit.voice(refusal.line, **refusal.values))

    async def _hear(self, visit: Visit, say: Say) -> None:
        if visit.game:
            self._stagehand.hear_chatter(visit.game.match.id)
        if visit.banned or not (visit.game or visit.settings.allows(visit.place.channel)):
            return
        upload = visit.request.upload
        if visit.place.direct and not upload and await play.take_name(visit, say.text):
            return
        if visit.game and say.text.strip():
            await guess.overhear(visit, say.text.strip())
        # A guess sent as a reply to the round's picture isn't a request to read it.
        if upload and not (upload.borrowed and visit.game):
            if not (say.addressed and await self._ignores(visit)):
                await pictures.take_picture(visit, None)
        elif (
            say.addressed
            and not visit.game
            and (visit.request.discreet or self._manners.may_nudge(visit.chat.id, visit.now))
        ):
            await visit.tell(visit.voice("help.nudge"))

    async def _ignores(self, visit: Visit) -> bool:
        """Whether to give no public answer: to a banned player, or to a pest during a game."""
        request = visit.request
        if request.discreet or isinstance(request.action, Press):
            return False
        welcome = not visit.banned and (
            not visit.game or self._manners.may_answer(visit.chat.id, visit.sender.key, visit.now)
        )
        return not (welcome or visit.is_operator or await visit.is_admin())


def _is_listed(db: Connection, services: Services, request: Request) -> bool:
    """A listed chat's players are heard in private too, since they hand in their pictures there."""
    place, player = request.place, request.sender.key
    refs = [
        key.partition(":")[2] for key in services.only_chats if key.startswith(f"{place.platform}:")
    ]
    if chats.is_among(db, place.platform, place.chat, refs):
        return True
    return place.direct and (
        player in services.operators or chats.have_met(db, place.platform, refs, player)
    )


def _is_about_privacy(request: Request) -> bool:
    if isinstance(action := request.action, Press):
        return action.data.partition(":")[0] in privacy.routes.presses
    return isinstance(action, Call) and action.name in privacy.routes.calls


def _check_listed(visit: Visit) -> None:
    if visit.chat.id == _UNLISTED:
        raise RefusalError("unlisted_chat", id=visit.place.chat_key)


def check_welcome(visit: Visit) -> None:
    _check_listed(visit)
    if visit.banned:
        raise RefusalError("banned")
    if not visit.game and not visit.settings.allows(visit.place.channel):
        raise RefusalError("wrong_channel")


async def _follow(visit: Visit, route: Route | None, rest: str, unknown: str) -> None:
    if not route:
        raise RefusalError(unknown)
    if not route.always:
        check_welcome(visit)
    if route.role is Role.ADMIN and not await visit.is_admin():
        raise RefusalError("admins_only")
    if route.role is Role.OPERATOR and not visit.is_operator:
        visit.require_person()
        raise RefusalError("operators_only", id=visit.sender.key)
    await route.handler(visit, rest)


def _is_guess(visit: Visit, command: str) -> bool:
    """A guess gets a reaction at most, so it costs the chat nothing."""
    return command == "guess" and bool(visit.option("word")) and not visit.banned


def _is_addressed(request: Request) -> bool:
    return not isinstance(request.action, Say) or request.action.addressed


def _tidy(person: Person) -> Person:
    """A name fits on one short line, and holds nothing that a database would refuse."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in person.name)
    return replace(person, name=" ".join("".join(kept).split())[:LONGEST_NAME] or "?")

"""Takes each step of a game in one transaction: its state, its points and its news together."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.game.canvas.links import has_canvas
from bot.game.chat import Person
from bot.game.chat_settings import ChatSettings
from bot.game.hosting import hosted
from bot.game.hosting.hosted import MATCH_JSON, NEWS_JSON, Hosted
from bot.game.hosting.world import StoredWorld
from bot.game.modes import MODES
from bot.game.refusal import RefusalError
from bot.game.rounds import lifecycle
from bot.game.rounds.events import Event
from bot.game.rounds.guessing import is_live
from bot.game.rounds.state import Match, Phase, Round
from bot.game.rounds.step import Step
from bot.game.services import Services, place_of
from storage import Connection, chats, ledger, lessons, matches, members
from storage.chats import Chat

_REQUESTS_REMEMBERED = 40
_LINGER_SECONDS = 300
"""How long an ended game stays, so that its canvas can say how it ended."""


@dataclass(frozen=True)
class Ruling:
    game: Hosted
    step: Step

    def check(self) -> "Ruling":
        if self.step.refusal:
            raise self.step.refusal
        return self


class Referee:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.listeners: list[Callable[[str], None]] = []
        services.crew.listen("game", self.look_again)

    def changed(self, match_id: str) -> None:
        self._services.crew.tell("game", match_id)
        self.look_again(match_id)

    def look_again(self, match_id: str) -> None:
        """Have this worker's announcer and canvases read a game afresh."""
        for listener in self.listeners:
            listener(match_id)

    async def play(self, match_id: str, event: Event, request_id: str | None = None) -> Ruling:
        ruling = await self._services.db.run(self.rule, match_id, event, request_id)
        self.changed(match_id)
        return ruling

    def start(
        self,
        db: Connection,
        chat: Chat,
        channel: str,
        mode: str,
        starter: Person,
        **details: object,
    ) -> Hosted:
        """Begin a game, unless its slot is taken. The caller then calls `changed`."""
        rules, now = MODES[mode].rules, self._services.clock()
        slot = (
            hosted.private_slot(mode, starter.key)
            if rules.private
            else hosted.channel_slot(channel)
        )
        match_id = secrets.token_hex(5)
        if not matches.add(db, match_id, chat.id, channel, slot):
            raise RefusalError("game.already_on")
        settings = ChatSettings(**chat.settings)
        settings = replace(settings, own_words=settings.own_words and rules.guessed_by_chat)
        canvas = has_canvas(self._services, place_of(chat, channel))
        before_the_first = Round(0, Phase.GATHERING, now, now)
        match = Match(match_id, mode, starter.key, settings, canvas, before_the_first)
        match.taught = [each.word for each in lessons.of_chat(db, chat.id).values() if each.learned]
        game = Hosted(chat, channel, replace(match, **details))  # type: ignore[arg-type]
        step = self._step(db, game)
        lifecycle.start(step, starter)
        self._store(db, game, step)
        return game

    def rule(
        self, db: Connection, match_id: str, event: Event, request_id: str | None = None
    ) -> Ruling:
        """Take one step. The caller then calls `changed`."""
        game = hosted.find(db, match_id)
        if not game:
            raise RefusalError("game.over")
        step, match = self._step(db, game), game.match
        if request_id:
            if request_id in match.handled:
                return Ruling(game, step)
            match.handled = [*match.handled, request_id][-_REQUESTS_REMEMBERED:]
        was_over = match.over
        lifecycle.advance(step, event)
        self._store(db, game, step)
        if match.over and not was_over and game.mode.record:
            game.mode.record(db, match)
        return Ruling(game, step)

    def _step(self, db: Connection, game: Hosted) -> Step:
        world = StoredWorld(self._services, db, game)
        return Step(game.mode.rules, game.match, self._services.clock(), world)

    def _store(self, db: Connection, game: Hosted, step: Step) -> None:
        match = game.match
        if step.used_word and not match.day:
            chats.use_word(db, game.chat.id, step.used_word, step.now)
        if step.entrant:
            matches.enter(db, step.entrant, match.id)
        if step.earned and not match.settings.own_words:
            _pay(db, game, step)
        for news in step.news:
            matches.add_news(db, match.id, NEWS_JSON.dump_json(news).decode())
        if match.ended_at is None:
            wake_at = game.mode.rules.wake_at(match, step.now)
        else:
            # Past its time, it is kept only by news that has yet to go out.
            wake_at = max(match.ended_at + _LINGER_SECONDS, step.now + 1)
        secret = match.round.word.casefold() if is_live(match.round) else None
        state = MATCH_JSON.dump_json(match).decode()
        matches.save(db, match.id, state, wake_at=wake_at, secret=secret, over=match.over)


def _pay(db: Connection, game: Hosted, step: Step) -> None:
    match, chat = game.match, game.chat
    settings = ChatSettings(**chat.settings)
    day, week = settings.local_time(step.now).date(), settings.week(step.now)
    for points in step.earned:
        if player := match.players.get(points.player):
            members.greet(db, chat.id, points.player, player.name, step.now)
            round_id = match.round_id(points.round)
            award = ledger.Award(
                f"{round_id}-{player.seat}-{points.reason}",
                chat.id,
                points.player,
                match.mode,
                round_id,
                points.drawing,
                points.amount,
                step.now,
                day,
                week,
            )
            ledger.add(db, award)
    if not chat.direct_with:
        chats.plan_crowning(db, chat.id, game.channel, week, settings.week_end(week))

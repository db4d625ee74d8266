"""Starting, steering and stopping games."""

from bot.game.chat import Button, Command, Option, Press
from bot.game.chat_settings import ChatSettings
from bot.game.commands.routes import Routes
from bot.game.hosting import hosted
from bot.game.hosting.hosted import Hosted
from bot.game.modes import MODES
from bot.game.modes.controls import VERBS, Control
from bot.game.posts import Post, in_rows
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Join, Motion, Name, Open
from bot.game.visit import Visit
from bot.game.voice import joined
from storage import Connection, matches

routes = Routes()

_OFFERED = ("hat", "turns", "race", "breed", "kana", "story", "solo")
_CONFIRMED = ("join", "leave", "vote")
_ON_A_BRIEF = ("pick", "paper", "pass", "more")
_BRIEFED = ("draw", *_ON_A_BRIEF)


@routes.command(
    Command("play", "Start a drawing game", (Option("mode", "Which game", choices=_OFFERED),))
)
async def play(visit: Visit) -> None:
    await start_mode(visit, visit.option("mode").casefold())


@routes.button("play")
async def start_mode(visit: Visit, mode: str) -> None:
    if mode not in _OFFERED:
        await visit.send(_menu(visit))
    elif not MODES[mode].rules.private:
        await _start_party(visit, mode)
    elif not visit.request.discreet:
        button = Button(
            visit.voice.label("button.start"), f"play:{mode}", primary=True, private=True
        )
        await visit.send(Post(visit.voice("solo.invitation"), [[button]], quiet=True))
    else:
        visit.require_person()
        await brief(visit, await visit.db.run(open_private_game, visit, mode))


@routes.button(*VERBS)
async def steer(visit: Visit, _: str) -> None:
    assert isinstance(visit.request.action, Press)
    control = Control.parse(visit.request.action.data)
    visit.require_person()
    game = await visit.db.run(hosted.find, control.match_id)
    if not game or not _within_reach(visit, game, control):
        raise RefusalError("game.over")
    takes_pen = control.verb in ("join", "draw") and not game.mode.rules.private
    if takes_pen and not await _may_draw(visit, game.match.settings):
        raise RefusalError("game.admins_draw")
    event = control.event(visit.sender, admin=control.verb == "begin" and await visit.is_admin())
    ruling = await visit.db.run(visit.referee.rule, game.match.id, event, visit.request.id)
    if control.verb in _BRIEFED and not ruling.step.refusal:
        await brief(visit, ruling.game, in_place=control.verb in _ON_A_BRIEF)
        return
    visit.referee.changed(game.match.id)
    ruling.check()
    if control.verb in _CONFIRMED:
        await visit.tell(visit.voice(f"confirmed.{control.verb}"))


@routes.button("name")
async def name_by_form(visit: Visit, _: str) -> None:
    assert isinstance(visit.request.action, Press)
    if not await take_name(visit, visit.request.action.text):
        raise RefusalError("entry.closed")


async def take_name(visit: Visit, text: str) -> bool:
    """Take private text as the name of the sender's picture, if a game waits for that."""
    game = hosted.revive(await visit.db.run(matches.last_entered, visit.sender.key))
    if not game or not game.mode.rules.awaits_name(game.match, visit.sender.key):
        return False
    ruling = await visit.referee.play(game.match.id, Name(visit.sender.key, text[:100]))
    await brief(visit, ruling.check().game)
    return True


@routes.command(Command("skip", "Skip this round"))
async def skip(visit: Visit) -> None:
    await _move(visit, stop=False)


@routes.command(Command("stop", "End the game"))
async def stop(visit: Visit) -> None:
    await _move(visit, stop=True)


def open_private_game(db: Connection, /, visit: Visit, mode: str, **details: object) -> Hosted:
    """Start the clock in the sender's game of this mode, which begins if there is none."""
    running = matches.in_slot(db, visit.chat.id, hosted.private_slot(mode, visit.sender.key))
    if running:
        match_id = running.id
    else:
        channel = visit.place.channel
        match_id = visit.referee.start(
            db, visit.chat, channel, mode, visit.sender, **details
        ).match.id
    return visit.referee.rule(db, match_id, Open(visit.sender)).game


async def brief(visit: Visit, game: Hosted, *, in_place: bool = False) -> None:
    """Answer the player, and only then let the chat hear what followed.

    `in_place` replaces the private message that was pressed, whose buttons are now stale.
    """
    try:
        post = game.mode.script.brief(game.scene(visit.services), visit.sender.key)
        await (visit.revise if in_place and visit.request.discreet else visit.confide)(post)
    finally:
        visit.referee.changed(game.match.id)


def _within_reach(visit: Visit, game: Hosted, control: Control) -> bool:
    """A player's private exchange can move to their direct conversation, by an upload there."""
    own_brief = game.mode.rules.private or control.verb in _ON_A_BRIEF
    seated = visit.sender.key in game.match.players
    return game.chat.id == visit.chat.id or (visit.place.direct and seated and own_brief)


def _menu(visit: Visit) -> Post:
    modes = [m for m in _OFFERED if not (visit.place.direct and _needs_group(m))]
    buttons = [
        Button(visit.voice.label(f"menu.{m}.label"), f"play:{m}", private=MODES[m].rules.private)
        for m in modes
    ]
    buttons.append(Button(visit.voice.label("menu.daily.label"), "daily", private=True))
    lines = [visit.voice(f"menu.{mode}.about") for mode in (*modes, "daily")]
    return Post(joined([visit.voice("menu.heading"), *lines]), in_rows(buttons, 3))


def _needs_group(mode: str) -> bool:
    return MODES[mode].rules.needs_company


async def _may_draw(visit: Visit, settings: ChatSettings) -> bool:
    return not settings.admins_draw or await visit.is_admin()


async def _start_party(visit: Visit, mode: str) -> None:
    if visit.place.direct and _needs_group(mode):
        raise RefusalError("game.needs_group")
    joins = (
        MODES[mode].rules.guessed_by_chat
        and not visit.sender.anonymous
        and await _may_draw(visit, visit.settings)
    )

    def start(db: Connection) -> str:
        game = visit.referee.start(db, visit.chat, visit.place.channel, mode, visit.sender)
        if joins:
            visit.referee.rule(db, game.match.id, Join(visit.sender))
        return game.match.id

    visit.referee.changed(await visit.db.run(start))


async def _move(visit: Visit, *, stop: bool) -> None:
    game = visit.game
    if not game:
        own = hosted.revive(await visit.db.run(matches.last_entered, visit.sender.key))
        game = own if own and own.mode.rules.private and not own.match.over else None
    if not game:
        raise RefusalError("game.none")
    admin = await visit.is_admin()
    if not admin:
        visit.require_person()
    motion = Motion(visit.sender.key, stop, admin)
    ruling = await visit.referee.play(game.match.id, motion, visit.request.id)
    refusal = ruling.step.refusal
    if refusal and "missing" in refusal.values:
        # The others must see a motion to back it.
        await visit.send(Post(visit.voice(refusal.line, **refusal.values), quiet=True))
    elif ruling.check().game.mode.rules.private:
        await brief(visit, ruling.game)

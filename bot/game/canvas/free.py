"""The canvas outside any game. Its lines live in memory until they are sent to the chat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.cards import Line
from bot.game.art import read_art
from bot.game.canvas.edits import edited
from bot.game.canvas.links import FreeSheet, LinkError
from bot.game.canvas.view import Action, Mood, View
from bot.game.chat import Call, Place, Platform, Reaction, Reply, Request, Text, plain
from bot.game.commands.pictures import take_lines
from bot.game.dispatch import Dispatcher, check_welcome
from bot.game.hosting import oracle
from bot.game.refusal import RefusalError
from bot.game.services import Services
from bot.game.visit import Visit

_SHEETS_KEPT = 100


@dataclass
class _Pad:
    chat_id: int
    says: str
    mood: Mood = Mood.WAITING
    page: int = 0
    lines: Sequence[Line] = ()
    guess: str | None = None


@dataclass(frozen=True)
class _ToTheChat:
    """Answers a request that came from a page, by posting where its link was made."""

    platform: Platform
    place: Place

    async def reply(self, reply: Reply) -> str | None:
        return await self.platform.send(self.place, reply)

    async def update(self, reply: Reply) -> None:
        await self.reply(reply)

    async def notice(self, text: Text) -> None:
        await self.reply(Reply(text, quiet=True))

    async def react(self, reaction: Reaction) -> bool:
        return False

    async def is_admin(self) -> bool:
        return False


class FreeSheets:
    def __init__(
        self, services: Services, dispatcher: Dispatcher, changed: Callable[[str], None]
    ) -> None:
        self._services = services
        self._dispatcher = dispatcher
        self._changed = changed
        self._pads: dict[str, _Pad] = {}

    async def view(self, sheet: FreeSheet) -> View:
        pad, label = await self._pad(sheet), self._services.voice.label
        return View(
            f"{sheet.id}-{pad.page}",
            label("canvas.free"),
            "",
            pad.says,
            pad.mood,
            can_draw=True,
            lines=pad.lines,
            actions=[
                Action("look", label("button.send_drawing"), primary=True),
                Action("sort", label("button.sort")),
            ],
            way_back=self._services.platforms[sheet.place.platform].link_to(sheet.place),
        )

    async def draw(self, sheet: FreeSheet, page: str, keep: int, add: Sequence[Line]) -> bool:
        pad = await self._pad(sheet)
        if page != f"{sheet.id}-{pad.page}":
            return False
        try:
            pad.lines = edited(pad.lines, keep, add)
        except RefusalError:
            return False
        self._changed(sheet.id)
        self._services.tasks.refresh(f"look {sheet.id}", lambda: self._guess_aloud(sheet, pad))
        return True

    async def act(self, sheet: FreeSheet, action_id: str) -> None:
        pad, voice = await self._pad(sheet), self._services.voice
        lines, pad.lines = pad.lines, ()
        try:
            visit = await self._visit(sheet)
            check_welcome(visit)
            await take_lines(visit, lines, sorting=action_id == "sort")
        except RefusalError as refusal:
            pad.lines, pad.mood = lines, Mood.STUMPED
            pad.says = plain(voice(refusal.line, **refusal.values))
        else:
            pad.page, pad.lines, pad.guess = pad.page + 1, (), None
            pad.says, pad.mood = voice.label("canvas.sent"), Mood.DELIGHTED
        self._changed(sheet.id)

    async def _guess_aloud(self, sheet: FreeSheet, pad: _Pad) -> None:
        services, page = self._services, pad.page
        async with services.painters.turn(pad.chat_id, patient=True):
            verdict = await services.painters.run(read_art, services.classifier, pad.lines)
        if (
            verdict.guesses
            and (guess := verdict.guesses[0].label) != pad.guess
            and page == pad.page
        ):
            await services.db.run(oracle.note_named, services.lexicon, sheet.person.key, [guess])
            pad.says = services.voice.label("aloud.guess", guess=services.lexicon.phrase(guess))
            pad.guess, pad.mood = guess, Mood.THINKING
            self._changed(sheet.id)

    async def _pad(self, sheet: FreeSheet) -> _Pad:
        if sheet.id not in self._pads:
            chat_id = (await self._visit(sheet)).chat.id
            self._pads.setdefault(sheet.id, _Pad(chat_id, self._services.voice.label("aloud.free")))
        # The dictionary's order is then that of last use.
        pad = self._pads[sheet.id] = self._pads.pop(sheet.id)
        if len(self._pads) > _SHEETS_KEPT:
            del self._pads[next(iter(self._pads))]
        return pad

    async def _visit(self, sheet: FreeSheet) -> Visit:
        platform = self._services.platforms.get(sheet.place.platform)
        if not platform:
            raise LinkError(self._services.voice.label("canvas.expired"))
        responder = _ToTheChat(platform, sheet.place)
        request = Request(sheet.id, sheet.place, sheet.person, Call("canvas"), responder)
        visit = await self._dispatcher.admit(request)
        assert visit
        return replace(
            visit, request=replace(visit.request, responder=_ToTheChat(platform, visit.place))
        )

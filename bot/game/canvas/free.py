"""The canvas outside any game. Its lines live in memory until they are handed in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.cards.drawing import Line, has_hats_lines
from bot.game.canvas.edits import edited
from bot.game.canvas.links import FreeSheet, LinkError
from bot.game.canvas.pads import StoredPads
from bot.game.canvas.responder import ToTheChat
from bot.game.canvas.view import Action, Mood, Offer, View
from bot.game.chat import Call, Request, Say, plain
from bot.game.commands import teach
from bot.game.commands.canvas import take_lines
from bot.game.dispatch import Dispatcher, check_welcome
from bot.game.hosting import oracle
from bot.game.modes.kana.rules import NO_KANA
from bot.game.refusal import RefusalError
from bot.game.services import Services
from bot.game.studio.tidying import offers_for
from bot.game.visit import Visit
from classifier import Reading, Verdict
from classifier.kana import KanaVerdict

_SHEETS_KEPT = 100
_NO_CHAT = 0


@dataclass
class _Pad:
    player: str
    chat_id: int
    says: str
    word: str = ""
    """The word that is being taught."""
    mood: Mood = Mood.WAITING
    page: int = 0
    lines: Sequence[Line] = ()
    guess: str | None = None
    offers: Sequence[Offer] = ()


class FreeSheets:
    def __init__(
        self, services: Services, dispatcher: Dispatcher, changed: Callable[[str], None]
    ) -> None:
        self._services = services
        self._dispatcher = dispatcher
        self._changed = changed
        self._pads: dict[str, _Pad] = {}
        self._stored = StoredPads(services, self._drop)
        services.crew.listen("forgotten", self._drop_all_of)
        if services.crew.shared:
            services.crew.on_catching_up.append(lambda: self._drop(*self._pads))

    async def view(self, sheet: FreeSheet) -> View:
        pad, label = await self._pad(sheet), self._services.voice.label
        actions = [
            Action("look", label("button.send_drawing"), primary=True),
            Action("sort", label("button.sort")),
            Action("rate", label("button.rate")),
        ]
        if sheet.kana:
            actions = actions[:1]
        if sheet.lesson:
            actions = [Action("teach", label("teach.give"), True, label("teach.give_terms"))]
        return View(
            f"{sheet.id}-{pad.page}",
            label("teach.title" if sheet.lesson else "kana.title" if sheet.kana else "canvas.free"),
            pad.word,
            pad.says,
            pad.mood,
            can_draw=True,
            lines=pad.lines,
            actions=actions,
            way_back=self._services.platforms[sheet.place.platform].link_to(sheet.place),
            offers=pad.offers,
            offers_hint=label("tidy.hint") if _tidies(sheet) else "",
        )

    async def draw(self, sheet: FreeSheet, page: str, keep: int, add: Sequence[Line]) -> bool:
        pad = await self._pad(sheet)
        if page != f"{sheet.id}-{pad.page}":
            return False
        try:
            pad.lines = edited(pad.lines, keep, add, may_swap=_tidies(sheet))
        except RefusalError:
            return False
        self._changed(sheet.id)
        await self._stored.keep(sheet, pad.page, pad.lines)
        if not sheet.lesson:
            self._services.tasks.refresh(f"look {sheet.id}", lambda: self._look(sheet, pad))
        return True

    async def act(self, sheet: FreeSheet, action_id: str) -> None:
        pad, voice = await self._pad(sheet), self._services.voice
        lines, pad.lines = pad.lines, ()
        try:
            visit = await self._visit(sheet, Call("canvas"))
            assert visit
            check_welcome(visit)
            if sheet.lesson:
                thanks = await teach.take_drawing(visit, sheet.lesson, lines)
            else:
                await take_lines(visit, lines, "kana" if sheet.kana else action_id)
                thanks = voice("canvas.sent")
        except RefusalError as refusal:
            pad.lines, pad.mood = lines, Mood.STUMPED
            pad.says = plain(voice(refusal.line, **refusal.values))
        else:
            pad.page, pad.lines, pad.guess, pad.offers = pad.page + 1, (), None, ()
            pad.says, pad.mood = plain(thanks), Mood.DELIGHTED
        self._changed(sheet.id)
        await self._stored.keep(sheet, pad.page, pad.lines)

    async def _look(self, sheet: FreeSheet, pad: _Pad) -> None:
        services, page, lines = self._services, pad.page, pad.lines
        if has_hats_lines(lines):
            # The offers stay, so that the player can try each.
            pad.says, pad.guess = services.voice.label("tidy.swapped"), None
            pad.mood = Mood.DELIGHTED
            self._changed(sheet.id)
            return
        reading = Reading.KANA if sheet.kana else Reading.AUTO
        verdict = await services.eyes.see(pad.chat_id, lines, reading=reading)
        if verdict.guesses and page == pad.page:
            await self._guess_aloud(sheet, pad, verdict)
        if _tidies(sheet):
            offers = await offers_for(services, pad.chat_id, verdict, lines)
            if page == pad.page:
                await self._offer(sheet, pad, offers)

    async def _offer(self, sheet: FreeSheet, pad: _Pad, offers: Sequence[Offer]) -> None:
        services, words = self._services, {offer.word for offer in offers}
        if words - {offer.word for offer in pad.offers}:
            await services.db.run(oracle.note_named, services.lexicon, sheet.person.key, words)
        pad.offers = offers
        self._changed(sheet.id)

    async def _guess_aloud(self, sheet: FreeSheet, pad: _Pad, verdict: Verdict) -> None:
        services = self._services
        doubtful = isinstance(verdict, KanaVerdict) and verdict.doubtful
        guess = NO_KANA if doubtful else verdict.guesses[0].label
        if guess != pad.guess:
            await services.db.run(oracle.note_named, services.lexicon, sheet.person.key, [guess])
            pad.says = services.voice.label("aloud.guess", guess=services.phrase(guess).text)
            pad.guess, pad.mood = guess, Mood.THINKING
            self._changed(sheet.id)

    async def _pad(self, sheet: FreeSheet) -> _Pad:
        if sheet.id not in self._pads:
            pad = await self._new_pad(sheet)
            pad.page, pad.lines = await self._stored.find(sheet)
            self._pads.setdefault(sheet.id, pad)
        # The dictionary's order is then that of last use.
        pad = self._pads[sheet.id] = self._pads.pop(sheet.id)
        if len(self._pads) > _SHEETS_KEPT:
            del self._pads[next(iter(self._pads))]
        return pad

    def _drop(self, *sheet_ids: str) -> None:
        for sheet_id in sheet_ids:
            self._pads.pop(sheet_id, None)
            self._changed(sheet_id)

    def _drop_all_of(self, player: str) -> None:
        self._drop(*(sheet_id for sheet_id, pad in self._pads.items() if pad.player == player))

    async def _new_pad(self, sheet: FreeSheet) -> _Pad:
        # A page that is left open reconnects by itself, which must not undo a /forgetme.
        visit = await self._visit(sheet, Say("", addressed=False))
        player, label = sheet.person.key, self._services.voice.label
        if not sheet.lesson:
            says = label("kana.waiting" if sheet.kana else "aloud.free")
            return _Pad(player, visit.chat.id if visit else _NO_CHAT, says)
        if not visit:
            raise LinkError(label("teach.gone"))
        try:
            lesson = await visit.db.run(teach.find_lesson, visit, sheet.lesson)
        except RefusalError as refusal:
            raise LinkError(label(refusal.line)) from None
        return _Pad(player, visit.chat.id, label("teach.ready"), lesson.word)

    async def _visit(self, sheet: FreeSheet, action: Call | Say) -> Visit | None:
        platform = self._services.platforms.get(sheet.place.platform)
        if not platform:
            raise LinkError(self._services.voice.label("canvas.expired"))
        responder = ToTheChat(platform, sheet.place)
        request = Request(sheet.id, sheet.place, sheet.person, action, responder)
        if not (visit := await self._dispatcher.admit(request)):
            return None
        return replace(
            visit, request=replace(visit.request, responder=ToTheChat(platform, visit.place))
        )


def _tidies(sheet: FreeSheet) -> bool:
    return not sheet.lesson and not sheet.kana

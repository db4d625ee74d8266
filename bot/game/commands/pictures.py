"""Pictures: which ones the hat reads, and as what."""

from collections.abc import Sequence

from bot import cards
from bot.cards.drawing import has_hats_lines
from bot.game import uploads, verdicts
from bot.game.canvas import links
from bot.game.chat import Ask, Button, Command, Option, OptionKind, Press, Say
from bot.game.commands.play import brief
from bot.game.commands.routes import Routes
from bot.game.hosting import oracle, submissions
from bot.game.kana import show_kana
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.rounds.guessing import is_live
from bot.game.studio import rating, tidying
from bot.game.visit import Visit
from bot.game.voice import joined
from classifier import Kind, Reading, Verdict
from classifier.kana import KANA
from storage import Connection, members

routes = Routes()

_READINGS = {
    "hat": Reading.AUTO,
    "look": Reading.DOODLE,
    "sort": Reading.DOODLE,
    "rate": Reading.DOODLE,
    "tidy": Reading.DOODLE,
    "dog": Reading.DOG,
    "kana": Reading.KANA,
}
_ENTERED_ONLY_AS = {"dog": Kind.DOG, "kana": Kind.KANA}
_AWAIT_SECONDS = 600


def _declare(name: str, help_text: str, menu_label: str | None = None) -> None:
    picture = Option("picture", "A drawing, a photo, or a clip of air drawing", OptionKind.FILE)

    @routes.command(Command(name, help_text, (picture,), menu_label=menu_label))
    async def read(visit: Visit) -> None:
        await take_or_ask(visit, name)

    @routes.button(name)
    async def press(visit: Visit, _: str) -> None:
        await read(visit)


_declare("hat", "Show the hat any doodle, dog or face", "Ask the hat")
_declare("look", "Have a doodle guessed", "Guess this doodle")
_declare("sort", "Draw an animal, and be sorted into a house", "Sort this doodle")
_declare("dog", "Name a dog's breed, or the one that you resemble", "Name this breed")
_declare("kana", "Have a Japanese character read, old or modern")


@routes.button("send")
async def send_entry(visit: Visit, _: str) -> None:
    if not visit.request.upload:
        raise RefusalError("stale_button")
    if not await _enter(visit):
        raise RefusalError("entry.closed")


@routes.command(Command("canvas", "Draw something for the hat", private=True))
async def canvas(visit: Visit) -> None:
    await open_canvas(visit, "")


@routes.button("canvas")
async def open_canvas(visit: Visit, purpose: str) -> None:
    visit.require_person()
    url = links.free_link(visit.services, visit.place, visit.sender, kana=purpose == "kana")
    if not url:
        raise RefusalError("canvas.unavailable")
    label = visit.voice.label("button.canvas")
    if visit.request.discreet:
        button = Button(label, url=url, primary=True)
    else:
        button = Button(label, _canvas_for(purpose), primary=True, private=True)
    await visit.send(Post(visit.voice("canvas.offer"), [[button]], private=True))


async def take_or_ask(visit: Visit, command: str, word: str = "") -> None:
    """`word` is what the picture is meant to be."""
    await (take_picture if visit.request.upload else _ask_for_picture)(visit, command, word)


async def take_picture(visit: Visit, command: str | None, word: str = "") -> None:
    """Enter the picture if a game waits for it, and otherwise read it if that was asked for."""
    upload, action = visit.request.upload, visit.request.action
    assert upload
    if not upload.borrowed and await _enter(visit, _ENTERED_ONLY_AS.get(command or "")):
        return
    awaited, awaited_word = await visit.db.run(_take_awaited_reading, visit)
    if isinstance(action, Say) and not action.addressed and not awaited:
        return
    _refuse_during_guessing(visit)
    command = command or awaited or "hat"
    verdict = await uploads.read(visit, _READINGS[command])
    if verdict.kind is Kind.DOODLE and verdict.picture:
        await _answer_doodle(visit, verdict, verdict.picture, command, word or awaited_word)
    elif verdict.kind is Kind.KANA and verdict.picture:
        await show_kana(visit, verdict, verdict.picture)
    else:
        breeds = [guess.label for guess in verdict.guesses[:3]]
        await visit.db.run(oracle.note_named, visit.services.lexicon, visit.sender.key, breeds)
        await verdicts.show_photo(visit, verdict)


async def take_lines(visit: Visit, lines: Sequence[cards.Line], command: str) -> None:
    _refuse_during_guessing(visit)
    swapped = has_hats_lines(lines)
    if swapped and command != "look":
        raise RefusalError("tidy.not_yours")
    verdict = await visit.services.eyes.see(visit.chat.id, lines, patient=False)
    if verdict.kind is not Kind.DOODLE:
        raise RefusalError("photo.blank")
    if swapped:
        await tidying.show_swapped(visit, verdict, lines)
        return
    _, word = await visit.db.run(_take_awaited_reading, visit) if command == "rate" else ("", "")
    await _answer_doodle(visit, verdict, lines, command, word)


async def _answer_doodle(
    visit: Visit, verdict: Verdict, art: cards.Art, command: str, word: str
) -> None:
    if command == "rate":
        await rating.show_marks(visit, verdict, art, word)
    elif command == "tidy":
        await tidying.show_tidied(visit, verdict, art)
    else:
        await verdicts.show_doodle(visit, verdict, art, sorting=command == "sort")


async def take_kana(visit: Visit, lines: Sequence[cards.Line]) -> None:
    eyes = visit.services.eyes
    verdict = await eyes.see(visit.chat.id, lines, reading=Reading.KANA, patient=False)
    await show_kana(visit, verdict, lines)


def _canvas_for(command: str) -> str:
    return "canvas:kana" if command == "kana" else "canvas"


async def _enter(visit: Visit, only_as: Kind | None = None) -> bool:
    game = await submissions.open_entry(visit)
    if not game or only_as not in (None, game.mode.rules.entry_kind):
        return False
    await brief(visit, await submissions.submit(visit, game))
    return True


def _refuse_during_guessing(visit: Visit) -> None:
    if visit.game and is_live(visit.game.match.round):
        raise RefusalError("picture.no_oracle")


def _take_awaited_reading(db: Connection, visit: Visit) -> tuple[str, str]:
    """The command that waits for the sender's picture, and its word. Either may be empty."""
    member = members.find(db, visit.chat.id, visit.sender.key)
    if not member or not member.reading:
        return "", ""
    members.await_picture(db, visit.chat.id, visit.sender.key, None)
    command, _, word = member.reading.partition(":")
    return (command, word) if member.reading_until > visit.now else ("", "")


async def _ask_for_picture(visit: Visit, command: str, word: str) -> None:
    voice, until = visit.voice, visit.now + _AWAIT_SECONDS
    reading = f"{command}:{word}" if word else command
    await visit.db.run(members.await_picture, visit.chat.id, visit.sender.key, reading, until)
    buttons = [Button(voice.label("button.send_picture"), command, asks=Ask.PICTURE)]
    if command != "dog" and links.has_canvas(visit.services, visit.place):
        draw = Button(voice.label("button.draw"), _canvas_for(command), primary=True, private=True)
        buttons.insert(0, draw)
    if command == "sort":
        text = voice("ask.sort", houses=verdicts.houses_and_beasts(voice))
        await visit.send(Post(text, [buttons], lambda _: cards.houses_card(), "alt.houses"))
    elif command == "kana":
        text = voice("ask.kana", kana=joined([(visit.services.phrase(k),) for k in KANA], ", "))
        await visit.send(Post(text, [buttons], lambda _: cards.kana_chart_card(), "alt.kana_chart"))
    else:
        quiet = isinstance(visit.request.action, Press)
        await visit.send(Post(voice(f"ask.{command}"), [buttons], quiet=quiet))

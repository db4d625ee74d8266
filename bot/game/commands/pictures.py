"""Pictures: which ones the hat reads, and as what."""

from bot import cards
from bot.game import answering, uploads, verdicts
from bot.game.canvas import links
from bot.game.chat import Ask, Button, Command, Option, OptionKind, Press, Say
from bot.game.commands.canvas import canvas_button
from bot.game.commands.play import brief
from bot.game.commands.routes import Routes
from bot.game.hosting import oracle, submissions
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from bot.game.voice import joined
from classifier import Kind
from classifier.kana import KANA

routes = Routes()

_ENTERED_ONLY_AS = {"dog": Kind.DOG, "kana": Kind.KANA}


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


async def take_or_ask(visit: Visit, command: str, word: str = "") -> None:
    """`word` is what the picture is meant to be."""
    await (take_picture if visit.request.upload else _ask_for_picture)(visit, command, word)


async def take_picture(visit: Visit, command: str | None, word: str = "") -> None:
    """Enter the picture if a game waits for it, and otherwise read it if that was asked for."""
    upload, action = visit.request.upload, visit.request.action
    assert upload
    if not upload.borrowed and await _enter(visit, _ENTERED_ONLY_AS.get(command or "")):
        return
    awaited, awaited_word = await visit.db.run(answering.take_awaited, visit)
    if isinstance(action, Say) and not action.addressed and not awaited:
        return
    answering.refuse_during_guessing(visit)
    command = command or awaited or "hat"
    verdict = await uploads.read(visit, answering.READINGS[command])
    if verdict.kind in (Kind.DOODLE, Kind.KANA) and verdict.picture:
        await answering.show_drawing(visit, verdict, verdict.picture, command, word or awaited_word)
    else:
        breeds = [guess.label for guess in verdict.guesses[:3]]
        await visit.db.run(oracle.note_named, visit.services.lexicon, visit.sender.key, breeds)
        await verdicts.show_photo(visit, verdict)


async def _enter(visit: Visit, only_as: Kind | None = None) -> bool:
    game = await submissions.open_entry(visit)
    if not game or only_as not in (None, game.mode.rules.entry_kind):
        return False
    await brief(visit, await submissions.submit(visit, game))
    return True


async def _ask_for_picture(visit: Visit, command: str, word: str) -> None:
    voice = visit.voice
    await visit.db.run(answering.await_drawing, visit, command, word)
    buttons = [Button(voice.label("button.send_picture"), command, asks=Ask.PICTURE)]
    if command != "dog" and links.has_canvas(visit.services, visit.place):
        buttons.insert(0, canvas_button(voice.label("button.draw"), command))
    if command == "sort":
        text = voice("ask.sort", houses=verdicts.houses_and_beasts(voice))
        await visit.send(Post(text, [buttons], lambda _: cards.houses_card(), "alt.houses"))
    elif command == "kana":
        text = voice("ask.kana", kana=joined([(visit.services.phrase(k),) for k in KANA], ", "))
        await visit.send(Post(text, [buttons], lambda _: cards.kana_chart_card(), "alt.kana_chart"))
    else:
        quiet = isinstance(visit.request.action, Press)
        await visit.send(Post(voice(f"ask.{command}"), [buttons], quiet=quiet))

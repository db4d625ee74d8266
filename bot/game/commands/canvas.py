"""`/canvas`, and what is handed in from it."""

from collections.abc import Sequence

from bot.cards.drawing import Line, has_hats_lines
from bot.game import answering
from bot.game.canvas import links
from bot.game.chat import Button, Command
from bot.game.commands.routes import Routes
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.studio import tidying
from bot.game.visit import Visit
from classifier import Kind, Reading

routes = Routes()


@routes.command(Command("canvas", "Draw something for the hat", private=True))
async def canvas(visit: Visit) -> None:
    await open_canvas(visit, "")


@routes.button("canvas")
async def open_canvas(visit: Visit, command: str) -> None:
    visit.require_person()
    url = links.free_link(visit.services, visit.place, visit.sender, kana=command == "kana")
    if not url:
        raise RefusalError("canvas.unavailable")
    label = visit.voice.label("button.canvas")
    discreet = visit.request.discreet
    button = Button(label, url=url, primary=True) if discreet else canvas_button(label, command)
    await visit.send(Post(visit.voice("canvas.offer"), [[button]], private=True))


def canvas_button(label: str, command: str) -> Button:
    """It gives whoever presses it a canvas that suits the command."""
    data = "canvas:kana" if command == "kana" else "canvas"
    return Button(label, data, primary=True, private=True)


async def take_lines(visit: Visit, lines: Sequence[Line], command: str) -> None:
    answering.refuse_during_guessing(visit)
    swapped = has_hats_lines(lines)
    if swapped and command != "look":
        raise RefusalError("tidy.not_yours")
    reading = Reading.KANA if command == "kana" else Reading.DOODLE
    verdict = await visit.services.eyes.see(visit.chat.id, lines, reading=reading, patient=False)
    if verdict.kind is Kind.BLANK:
        raise RefusalError("photo.blank")
    # Were the wait to go on, the sender's next photo in the chat would be read and shown.
    _, word = await visit.db.run(answering.take_awaited, visit)
    if swapped:
        await tidying.show_swapped(visit, verdict, lines)
    else:
        await answering.show_drawing(visit, verdict, lines, command, word)

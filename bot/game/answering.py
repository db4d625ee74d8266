"""What a picture and a canvas share outside a game: how each command reads, waits and answers."""

from bot import cards
from bot.game import verdicts
from bot.game.kana import show_kana
from bot.game.refusal import RefusalError
from bot.game.studio import rating, tidying
from bot.game.visit import Visit
from classifier import Kind, Reading, Verdict
from storage import Connection, members

READINGS = {
    "hat": Reading.AUTO,
    "look": Reading.DOODLE,
    "sort": Reading.DOODLE,
    "rate": Reading.DOODLE,
    "tidy": Reading.DOODLE,
    "dog": Reading.DOG,
    "kana": Reading.KANA,
}
_AWAIT_SECONDS = 600


def refuse_during_guessing(visit: Visit) -> None:
    if visit.chat_is_guessing:
        raise RefusalError("picture.no_oracle")


async def show_drawing(
    visit: Visit, verdict: Verdict, art: cards.Art, command: str, word: str
) -> None:
    """`word` is what the drawing is meant to be, if its sender has said."""
    if verdict.kind is Kind.KANA:
        await show_kana(visit, verdict, art)
    elif command == "rate":
        await rating.show_marks(visit, verdict, art, word)
    elif command == "tidy":
        await tidying.show_tidied(visit, verdict, art)
    else:
        await verdicts.show_doodle(visit, verdict, art, sorting=command == "sort")


def await_drawing(db: Connection, visit: Visit, command: str, word: str) -> None:
    """Keep a command for the sender's next picture or canvas."""
    reading, until = f"{command}:{word}" if word else command, visit.now + _AWAIT_SECONDS
    members.await_picture(db, visit.chat.id, visit.sender.key, reading, until)


def take_awaited(db: Connection, visit: Visit) -> tuple[str, str]:
    """End the wait, and return its command and word. Either may be empty."""
    member = members.find(db, visit.chat.id, visit.sender.key)
    if not member or not member.reading:
        return "", ""
    members.await_picture(db, visit.chat.id, visit.sender.key, None)
    command, _, word = member.reading.partition(":")
    return (command, word) if member.reading_until > visit.now else ("", "")

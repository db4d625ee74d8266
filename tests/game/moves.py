"""Steps and questions that many tests of the game share."""

from dataclasses import dataclass

from sqlalchemy import func, select

from storage.tables import awards
from tests.play.pens import WORDS, Canvas, lines_of, pick_word, told_word


@dataclass
class Turn:
    word: str
    canvas: Canvas


async def choose(seat, setting, choice):
    await seat.command("/settings")
    await seat.press(setting)
    await seat.press(choice)


async def gather(table, joining=3):
    """Begin a game of turns, in which the first seats draw in their order."""
    starter, *others = table.seats[:joining]
    await starter.command("/play turns")
    for seat in others:
        await seat.press("Join")
    await starter.press("Start")


async def draw_turn(seat):
    game, word = seat.table.parlour.game, await pick_word(seat)
    canvas = Canvas(game, seat.private)
    assert await canvas.draw(lines_of(word if word in WORDS else "sun"))
    return Turn(word, canvas)


async def first_turn(table, joining=3):
    await gather(table, joining)
    return await draw_turn(table.seats[0])


async def draw_for_hat(seat, button="Draw"):
    await seat.press(button)
    word, canvas = told_word(seat), Canvas(seat.table.parlour.game, seat.private)
    assert await canvas.draw(lines_of(word))
    return Turn(word, canvas)


def paid(game):
    """The ledger's points for each player's id."""
    query = select(awards.c.player, func.sum(awards.c.points)).where(~awards.c.void)
    rows = game.services.db.run_now(lambda db: db.execute(query.group_by(awards.c.player)).all())
    return {player.partition(":")[2]: points for player, points in rows}

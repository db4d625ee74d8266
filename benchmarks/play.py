"""Guesses and boards, in one chat with a long history, on a platform in memory."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlalchemy import text

from benchmarks.bench import Bench, Clock, open_game
from benchmarks.figures import Timings, print_table
from bot.game import Game
from bot.game.chat import Reaction, Say
from bot.game.chat_settings import ChatSettings
from classifier import HOUSES
from storage import Connection, chats, members
from tests.game.moves import first_turn
from tests.game.parlour import Parlour
from tests.play.pens import WORDS, Canvas, lines_of

_PLAYERS = 1000

# A year of play. Nobody nears 20 rounds a day, so plain sums are the true standings.
_HISTORY = (
    """
    WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :rows),
    played AS (SELECT n, (:rows - 1 - n) * 364 / :rows AS age FROM numbers)
    INSERT INTO awards
        (key, chat_id, player, mode, round, points, awarded_at, day, week, house, void)
    SELECT printf('%08d', n), :chat, player, 'turns', printf('%08d', n / 4), 10 + n % 91,
        :now - age * 86400, date(:week, '6 days', -age || ' days'),
        date(:week, -(age / 7 * 7) || ' days'), house, 0
    FROM played CROSS JOIN members ON members.id = 1 + n % :players
    """,
    """
    INSERT INTO standings (chat_id, week, player, house, points, rounds)
    SELECT chat_id, week, player, house, sum(points), count(*) FROM awards GROUP BY 3, 1, 2, 4
    """,
    """
    UPDATE members SET (points, rounds) = (
        SELECT coalesce(sum(points), 0), coalesce(sum(rounds), 0) FROM standings
        WHERE standings.player = members.player
    )
    """,
)


async def measure(bench: Bench, ledger_rows: int) -> None:
    async with open_game(bench, "play") as (game, clock):
        table = Parlour(game).table()
        week = ChatSettings().week(clock.now)
        await game.services.db.run(_fill, table, ledger_rows, clock.now, week)
        timings = {
            "A stroke on the canvas, to the hat's guess": await _canvas(bench, game, table),
            "A right guess, to its reaction": await _guess(bench, game, clock, table),
        }
        for command in ("/top", "/top all", "/cup", "/me", "/draw cat"):
            timings[f"`{command}`, with its card"] = await _command(bench, table, command)
    rows: list[Sequence[str]] = [[name, *each.cells()] for name, each in timings.items()]
    title = f"Play, with {ledger_rows:,} ledger rows and {_PLAYERS:,} players in the chat"
    print_table(title, ["Step", "Median", "95th percentile"], rows)


def _fill(db: Connection, table: Any, rows: int, now: float, week: date) -> None:
    chat, houses = chats.find_or_add(db, table.place.platform, table.place.chat), list(HOUSES)
    seated = [seat.person.key for seat in table.seats]
    for number, player in enumerate(seated + [f"past:{n}" for n in range(len(seated), _PLAYERS)]):
        members.greet(db, chat.id, player, f"Player {number}", now)
        members.set_house(db, chat.id, player, houses[number % len(houses)], None)
    values = {"chat": chat.id, "rows": rows, "players": _PLAYERS, "now": now, "week": str(week)}
    for statement in _HISTORY:
        db.execute(text(statement), values)


async def _canvas(bench: Bench, game: Game, table: Any) -> Timings:
    await table.seats[0].command("/canvas")
    canvas, timings = Canvas(game, table.seats[0].private), Timings()
    for run in range(bench.runs + 1):
        before, lines = await canvas.view(), lines_of(WORDS[run % len(WORDS)])
        with timings.one():
            await game.canvases.draw(canvas.token, before.sheet, 0, lines)
            await game.settle()
        assert (await canvas.view()).hat_says != before.hat_says
    return timings


async def _guess(bench: Bench, game: Game, clock: Clock, table: Any) -> Timings:
    timings, admin, guesser = Timings(), table.seats[0], table.seats[1]
    for _ in range(bench.runs + 1):
        turn = await first_turn(table)
        request = guesser.request(Say(turn.word, False))
        with timings.one():
            await game.handle(request)
        assert table.parlour.reactions[request.id] is Reaction.RIGHT
        await admin.command("/stop")
        clock.now += 1
    return timings


async def _command(bench: Bench, table: Any, command: str) -> Timings:
    timings = Timings()
    for _ in range(bench.runs + 1):
        with timings.one():
            await table.seats[0].command(command)
        assert table.messages()[-1].reply.attachment
    return timings

"""Rounds on each database, with what happens at once or across a restart."""

import asyncio

import pytest

from bot.game.chat import Say
from tests.game.moves import draw_for_hat, first_turn, paid
from tests.play.pens import Canvas, lines_of, told_word


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, database_url):
    return database_url if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.mark.parametrize(("seconds", "scorers"), [(79.9, 3), (80, 1)])
async def test_two_right_guesses_and_the_timer_in_one_tick(table, game, clock, seconds, scorers):
    turn = await first_turn(table)
    await clock.advance(3)
    clock.now += seconds - 3
    guesses = [seat.request(Say(turn.word, addressed=False)) for seat in table.seats[1:3]]
    await asyncio.gather(game.handle(guesses[0]), game.tick(), game.handle(guesses[1]))
    await clock.advance(5)
    assert table.transcript.count("Drawn by") == 1
    assert sorted(paid(game).values()) == {3: [20, 40, 60], 1: [15]}[scorers]


async def test_a_round_resumes_before_its_deadline(table, restart, clock):
    otter, badger, *_ = table.seats
    turn = await first_turn(table)
    game = await restart(after=20)
    view = await Canvas(game, otter.private).view()
    assert (view.prompt, view.seconds_left, bool(view.lines)) == (turn.word, 60, True)
    assert table.transcript.count("Otter is drawing") == 1
    await badger.say(turn.word)
    await clock.advance(5)
    assert paid(game).keys() == {"otter", "badger"}


async def test_a_round_closes_once_after_its_deadline(table, restart):
    await table.seats[1].say((await first_turn(table)).word)
    await restart(after=3600)
    game = await restart()
    assert table.transcript.count("Drawn by") == 1
    assert paid(game) == {"badger": 125, "otter": 50}
    assert "Turn 2" in table.public[-1].text


async def test_a_race_and_a_solo_game_go_on(table, restart, clock):
    otter, badger, heron, _ = table.seats
    await heron.command("/play solo")
    await otter.command("/play race")
    await draw_for_hat(otter)
    await badger.press("Draw")
    game = await restart(after=15)
    for seat in (badger, heron):
        await Canvas(game, seat.private).draw(lines_of(told_word(seat)))
    await clock.advance(30)
    await otter.command("/top")
    assert "1. Otter · 100 points\n2. Badger · 80 points\n3. Heron · 50" in table.public[-1].text

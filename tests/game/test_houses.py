from dataclasses import replace

import pytest

from classifier import HOUSES
from tests.game.moves import draw_for_hat
from tests.play.pens import picture_of

DAY = 24 * 3600


@pytest.fixture
def sort_into(classifier, monkeypatch):
    """Send a real doodle, but choose its house, since the tests can't draw all five beasts."""
    classify = classifier.classify

    async def sort_into(seat, house, command="/sort", **how):
        with monkeypatch.context() as patch:
            chosen = {"house": house, "beast": HOUSES[house][0]}
            patch.setattr(classifier, "classify", lambda *a: replace(classify(*a), **chosen))
            await seat.command(command, picture_of("sun"), **how)
        return seat.table.public[-1].text

    return sort_into


async def win_daily(seat):
    await seat.command("/daily")
    await draw_for_hat(seat)


async def cup(table):
    await table.seats[0].command("/cup")
    return table.public[-1].text


async def test_a_house_can_change_once_a_week(table, sort_into, clock):
    otter = table.seats[0]
    assert "now in Ravenclaw" in await sort_into(otter, "Ravenclaw")
    assert "now in the Death Eaters" in await sort_into(otter, "Death Eater")
    assert "stays in the Death Eaters" in await sort_into(otter, "Slytherin")
    await clock.advance(5 * DAY)
    assert "now in Slytherin" in await sort_into(otter, "Slytherin")


async def test_the_join_button_is_for_the_one_who_drew(table, sort_into):
    otter, badger, *_ = table.seats
    await sort_into(otter, "Hufflepuff", "/look")
    await badger.press("Join Hufflepuff")
    assert "someone else" in badger.told
    await otter.press("Join Hufflepuff")
    assert "now in Hufflepuff" in otter.told


async def test_another_persons_drawing_sorts_nobody(table, sort_into):
    assert "now in" not in await sort_into(table.seats[0], "Hufflepuff", borrowed=True)


async def test_points_stay_with_the_house_that_they_were_earned_for(table, sort_into, clock):
    otter = table.seats[0]
    await win_daily(otter)
    await sort_into(otter, "Ravenclaw")
    await clock.advance(DAY)
    await win_daily(otter)
    await sort_into(otter, "Death Eater")
    await clock.advance(DAY)
    await win_daily(otter)
    assert "Ravenclaw · 200 points\nDeath Eater · 100 points\n" in await cup(table)


async def test_the_cup_is_crowned_once_when_the_chats_week_ends(table, sort_into, clock, restart):
    otter = table.seats[0]
    await otter.command("/settings Asia/Tokyo")
    await sort_into(otter, "Slytherin")
    await win_daily(otter)
    await clock.advance(4 * DAY + 3 * 3600 - 60)
    assert "The week is over" not in table.transcript
    await restart(after=60)
    await restart(after=DAY)
    assert table.transcript.count("the House Cup goes to Slytherin") == 1
    assert "Last week's Cup went to Slytherin" in await cup(table)
    await otter.command("/top")
    assert "No points yet" in table.public[-1].text
    await otter.press("All time")
    assert "1. Otter · 100 points" in table.public[-1].text

import re

import pytest

from bot.game.chat import Place
from storage import tables
from tests.game.moves import choose, draw_for_hat, paid
from tests.game.parlour import Table
from tests.play.pens import WORDS, Canvas, lines_of, picture_of, told_word

THINGS = ("ladder", "envelope", "snowman", "umbrella")


async def hand_in(seat, word):
    await seat.press("Draw")
    canvas = Canvas(seat.table.parlour.game, seat.private)
    assert await canvas.draw(lines_of(word))
    await canvas.press("Hand it in")
    return canvas


async def send_in(seat, word, hand=None):
    await seat.press("Draw")
    await seat.upload(picture_of(word, hand))


async def race(table, clock, *, uploads=0):
    """Two rounds, of two drawings each."""
    otter, badger, *_ = table.seats
    await choose(otter, "Rounds", "2")
    await otter.command("/play race")
    for number in range(2):
        await draw_for_hat(otter)
        if number < uploads:
            await badger.press("Draw")
            await badger.upload(picture_of(told_word(badger)))
        else:
            await draw_for_hat(badger)
        for seconds in (45, 20):
            await clock.advance(seconds)


def labels(message):
    return [button.label for button in message.buttons]


def assert_tells(message, things):
    beats = re.findall(r"^\d\. (.+)$", message.text, re.MULTILINE)
    assert all(thing in beat.lower() for thing, beat in zip(things, beats, strict=True))
    assert message.picture


def stored(game):
    return game.services.db.run_now(lambda db: db.execute(tables.drawings.select()).all())


async def test_four_players_make_a_strip_in_the_order_that_they_finish(table, game):
    await table.seats[0].command("/story")
    for seat in table.seats:
        await seat.press("Draw")
    for seat, thing in zip(reversed(table.seats), THINGS, strict=True):
        assert not any(message.picture for message in table.public)
        await hand_in(seat, thing)
    [strip] = table.public
    assert_tells(strip, THINGS)
    assert "Marten, Heron, Badger and Otter" in strip.text
    assert labels(strip) == ["Play again", "Report"]
    assert not paid(game)


async def test_one_player_draws_all_four_on_one_canvas_in_a_direct_chat(parlour, game, drawable):
    table = Table(parlour, Place(parlour.name, "otter", direct=True), 1)
    [otter] = table.seats
    await otter.command("/story")
    await otter.press("Draw")
    canvas = Canvas(game, otter.private)
    for thing in THINGS:
        view = await canvas.view()
        assert not view.lines
        assert [action.label for action in view.actions] == ["Give up"]
        await canvas.draw(lines_of(thing))
        assert thing in (await canvas.view()).hat_says.lower()
        await canvas.press("Hand it in")
        if thing != THINGS[-1]:
            await canvas.press("Draw another")
    assert_tells(table.public[-1], THINGS)
    assert (await canvas.view()).finished


async def test_an_upload_may_be_an_old_picture_and_is_not_kept(table, game):
    otter = table.seats[0]
    await otter.command("/story")
    for _ in range(4):
        await send_in(otter, "ladder", hand=1)
    assert_tells(table.public[-1], ["ladder", "second ladder", "third ladder", "fourth ladder"])
    assert [row.picture for row in stored(game)] == [None] * 4


async def test_a_panel_earns_nothing_in_a_later_game(table, game):
    otter = table.seats[0]
    await otter.command("/story")
    for thing in THINGS:
        await otter.press("Draw")
        canvas = Canvas(game, otter.private)
        await canvas.draw(lines_of(thing, hand=1))
        await canvas.press("Hand it in")
    await otter.command("/play race")
    await send_in(otter, THINGS[0], hand=1)
    assert "seen that picture before" in otter.told


async def test_an_open_sheet_holds_its_place_until_it_is_given_up(parlour, drawable):
    table = parlour.table(seats=5)
    await table.seats[0].command("/story")
    for seat in table.seats:
        await seat.press("Draw")
    assert "spoken for" in table.seats[4].told
    await table.seats[0].press("Give up")
    canvas = await hand_in(table.seats[4], "sun")
    assert "1 of 4" in (await canvas.view()).heading


async def test_the_clock_hands_in_ink_but_not_a_wiped_sheet(table, game, clock):
    otter, badger, *_ = table.seats
    await otter.command("/story")
    for seat in (otter, badger):
        await seat.press("Draw")
        canvas = Canvas(game, seat.private)
        await canvas.draw(lines_of("sun"))
    await game.canvases.draw(canvas.token, (await canvas.view()).sheet, 0, [])
    await table.settle()
    await clock.advance(80)
    assert "1 of 4" in table.public[-1].text
    await clock.advance(180)
    assert "I had 1." in table.public[-1].text


@pytest.mark.parametrize("command", ["/stop", "/skip"])
async def test_it_can_be_called_off(table, command):
    await table.seats[0].command("/story")
    await table.seats[0].command(command)
    assert "Nobody drew" in table.public[-1].text


async def test_it_survives_a_restart_and_leaves_out_whoever_is_forgotten(table, restart):
    otter, badger, *_ = table.seats
    await otter.command("/story")
    await hand_in(badger, "sun")
    await send_in(otter, THINGS[0])
    await restart()
    await badger.command("/forgetme")
    await badger.press("Erase me")
    for thing in THINGS[1:]:
        await hand_in(otter, thing)
    assert_tells(table.public[-1], THINGS)
    assert "Badger" not in table.public[-1].text


async def test_reporting_one_panel_takes_the_strip_down(table, game):
    otter = table.seats[0]
    await otter.command("/story")
    for seat, thing in zip(table.seats, THINGS, strict=True):
        await hand_in(seat, thing)
    await otter.press("Report")
    await otter.press("3")
    assert not any(message.picture for message in table.public)
    assert [row.artist for row in stored(game) if row.hidden] == [table.seats[2].person.key]


async def test_a_podium_offers_one_story_from_its_drawings(table, clock):
    otter, badger, *_ = table.seats
    await race(table, clock)
    first, second = (
        w for m in table.public if "♥ 1" in labels(m) for w in WORDS if w in m.text.lower()
    )
    await badger.press("Make it a story")
    assert_tells(table.public[-1], [first, first, second, second])
    assert labels(table.public[-1]) == ["Report"]
    await otter.press("Make it a story")
    assert "told that one" in otter.told


async def test_a_podium_offers_none_that_would_need_an_upload(table, clock):
    await race(table, clock, uploads=1)
    assert labels(table.public[-1]) == ["Play again"]


@pytest.mark.parametrize("why", ["time", "report"])
async def test_the_offer_lapses_with_its_drawings(table, clock, why):
    otter = table.seats[0]
    await race(table, clock)
    if why == "time":
        await clock.advance(301)
    else:
        await otter.press("Report")
    await otter.press("Make it a story")
    assert "no longer have four" in otter.told

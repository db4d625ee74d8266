"""Three players, a whole game of each mode, on each platform, through its real library."""

import pytest

from tests.game.moves import choose, gather, paid
from tests.play.pens import (
    Canvas,
    lines_of,
    newest,
    other_than,
    pick_word,
    picture_of,
    told_word,
)


@pytest.fixture
def wait(clock):
    async def wait(table, seconds):
        await clock.advance(seconds)
        await table.settle()

    return wait


def saying(table, words):
    return [message for message in table.public if words in message.text]


def assert_finale(table):
    replay, podium = table.public[-2:]
    assert "The drawing of the game" in replay.text
    assert replay.picture.startswith(b"GIF")
    assert podium.picture
    assert all(seat.name in podium.text for seat in table.seats)
    assert newest([podium], "Play again")
    assert not table.refusals


async def test_turns_on_the_canvas(game, open_table, wait):
    async with open_table(game) as table:
        await choose(table.seats[0], "Rounds", "3")
        await gather(table)
        for number in range(3):
            drawer, first, second = table.seats[number:] + table.seats[:number]
            before = first.everything()
            word = await pick_word(drawer)
            assert await Canvas(game, drawer.private).draw(lines_of(word))
            await wait(table, 10)
            await first.say(other_than(word))
            await wait(table, 10)
            assert newest(table.public, "Watch live").edits
            watching = await Canvas(game, table.public, "Watch live").view()
            assert watching.lines
            assert not watching.can_draw
            assert first.everything().lower().count(word) == before.lower().count(word)

            await first.say(word)
            await second.command(f"/guess {word}")
            await wait(table, 5)
            [result] = saying(table, f"Drawn by {drawer.name}")
            assert word in result.text.lower()
            assert f"{drawer.name} +60" in result.text
            assert f"{first.name} +80" in result.text
            assert f"{second.name} +42" in result.text
        assert_finale(table)
        assert sorted(paid(game).values()) == [182] * 3


async def test_turns_on_paper_where_the_hat_hears_only_replies(game, open_table, wait):
    game.services.public_url = None
    async with open_table(game, hears_everything=False) as table:
        await choose(table.seats[0], "Rounds", "3")
        await gather(table)
        for number in range(3):
            drawer, guesser, _ = table.seats[number:] + table.seats[:number]
            word = await pick_word(drawer)
            await wait(table, 20)
            await drawer.upload(picture_of(word))
            await wait(table, 10)
            await guesser.say(word)
            await wait(table, 5)
            [result] = saying(table, f"Drawn by {drawer.name}")
            assert f"{guesser.name} +" in result.text
        assert_finale(table)


async def test_race(game, open_table, wait):
    async with open_table(game) as table:
        quick, slow, on_paper = table.seats
        await choose(quick, "Rounds", "2")
        await quick.command("/play race")
        for _ in range(2):
            for seat in table.seats:
                await seat.press("Draw")
            [word] = {told_word(seat) for seat in table.seats}
            for seat in (quick, slow):
                await wait(table, 6)
                assert await Canvas(game, seat.private).draw(lines_of(word))
            await on_paper.upload(picture_of(word))
            await wait(table, 45)

            gallery = newest(table.public, "♥ 1")
            assert gallery.picture
            assert f"1. {quick.name} · 6.0 s +100" in gallery.text
            assert f"2. {slow.name} · 12.0 s +80" in gallery.text
            assert f"3. {on_paper.name}" in gallery.text
            await quick.press("♥ 3")
            await wait(table, 20)
        assert_finale(table)
        assert sorted(paid(game).values()) == [160, 170, 200]


async def test_solo_games_side_by_side(game, open_table, wait):
    async with open_table(game) as table:
        for seat in table.seats:
            await seat.command("/play")
            await seat.press("Solo")
            await wait(table, 10)
        *at_canvas, on_paper = table.seats
        canvases = [Canvas(game, seat.private) for seat in at_canvas]
        for number in range(1, 7):
            for canvas in canvases:
                assert await canvas.draw(lines_of((await canvas.view()).prompt))
                if number < 6:
                    await canvas.press("Next word")
            await on_paper.upload(picture_of(told_word(on_paper)))
            if number < 6:
                await on_paper.press("Next word")
            await wait(table, 10)
        for seat in table.seats:
            assert len(saying(table, f"{seat.name} got 6 of 6")) == 1
        await on_paper.command("/top")
        assert all(seat.name in table.public[-1].text for seat in table.seats)
        assert table.public[-1].picture
        assert not table.refusals


async def test_daily_word(game, open_table, wait):
    async with open_table(game) as table:
        on_canvas, on_paper, wrong = table.seats
        await on_canvas.command("/daily")
        for seat in table.seats:
            await seat.press("Draw")
        [word] = {told_word(seat) for seat in table.seats}
        await wait(table, 9)
        assert await Canvas(game, on_canvas.private).draw(lines_of(word))
        await on_paper.upload(picture_of(word))
        await wrong.upload(picture_of(other_than(word)))
        await wait(table, 10)

        assert [message.text for message in table.public[-3:]] == [
            f"{on_canvas.name}: Doodlehat 2027-01-06 🎩✅ 9.0 s 🔥 1 day",
            f"{on_paper.name}: Doodlehat 2027-01-06 🎩✅ on paper 🔥 1 day",
            f"{wrong.name}: Doodlehat 2027-01-06 🎩❓ stumped the hat",
        ]
        assert not any(message.picture or word in message.text for message in table.public)

        await wait(table, 24 * 3600)
        await wrong.command("/daily")
        await wrong.press("Yesterday")
        assert word in table.public[-1].text
        assert table.public[-1].picture
        assert not table.refusals

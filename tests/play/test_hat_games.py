"""The hat draws, on each platform, through its real library and with no public address."""

import pytest

from bot.game.modes.hat.rules import BREATHER_SECONDS
from tests.game.moves import choose, paid
from tests.game.sketches import give_sketchbook, live_word
from tests.play.pens import newest, other_than
from tests.play.test_whole_games import assert_finale


@pytest.mark.parametrize("hears_everything", [True, False])
async def test_a_whole_game(game, open_table, clock, tmp_path, hears_everything):
    give_sketchbook(game, tmp_path)
    game.services.public_url = None
    async with open_table(game, hears_everything=hears_everything) as table:

        async def wait(seconds, step=1):
            for _ in range(seconds // step):
                await clock.advance(step)
                await table.settle()

        [platform] = game.services.platforms.values()
        await choose(table.seats[0], "Rounds", "3")
        await table.seats[0].command("/play")
        await table.seats[0].press("The hat draws")
        for number in range(3):
            first, second, _ = table.seats[number:] + table.seats[:number]
            word, before = live_word(game), first.everything()
            await first.say(other_than(word))
            await wait(20, step=20 if number else 1)
            frame_seconds = max(2.5, platform.frame_seconds)
            assert newest(table.public, "Report").edits >= (
                1 if number else 20 // (frame_seconds + 1)
            )
            assert first.everything().lower().count(word) == before.lower().count(word)

            await first.say(word)
            await second.command(f"/guess {word}")
            await wait(5, step=5)
            [result] = [
                m for m in table.public if f"{first.name} +80 · {second.name} +42" in m.text
            ]
            assert word in result.text.lower()
            assert result.picture
            await wait(BREATHER_SECONDS, step=BREATHER_SECONDS)
        assert_finale(table)
        assert sorted(paid(game).values()) == [122] * 3


async def test_draw(game, open_table, tmp_path):
    give_sketchbook(game, tmp_path)
    async with open_table(game) as table:
        await table.seats[0].command("/draw snowmen")
        await table.seats[1].press("Again")
        first, second = table.public[-2:]
        assert "snowman" in second.text
        assert first.picture.startswith(b"GIF")
        assert first.picture != second.picture
        assert not table.refusals

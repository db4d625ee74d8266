"""`DOODLEHAT_CHATS`, on both platforms, with the real game and the real libraries."""

import re

import pytest

from bot.settings import Settings
from storage import tables
from tests.platforms.discord.table import open_table as on_discord
from tests.platforms.playing import PNG, board, open_a_round
from tests.platforms.telegram.table import open_table as on_telegram
from tests.storage.books import everything

pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after` will be of type")


@pytest.fixture(params=[on_discord, on_telegram], ids=["discord", "telegram"])
async def table(request, game, drawable):
    async with request.param(game) as table:
        yield table
    assert table.refusals == []


async def test_an_unlisted_chat_learns_the_id_that_lets_it_play(table, game, clock):
    game.services.only_chats = {"room:room"}
    admin, stranger, guesser = table.seats
    await guesser.say("Hello, everyone.")
    assert table.public == []
    await admin.command("/play")
    [key] = set(re.findall(r"(?:discord|telegram):-?\d+", " ".join(heard(table, admin))))
    await stranger.upload(PNG)
    assert "DOODLEHAT_CHATS" in stranger.private[-1].text
    stored = await game.services.db.run(everything)
    assert {name for name, rows in stored.items() if rows} == {tables.values.name}

    game.services.only_chats = set(Settings(_env_file=None, chats=key).chats)
    await guesser.say(await open_a_round(table, clock))
    await clock.advance(5)
    await admin.command("/stop")
    assert guesser.name in " ".join(await board(table))


async def test_a_player_is_still_told_what_is_kept_and_can_erase_it(table, game):
    admin, player, _ = table.seats
    await player.command("/me")
    assert (await game.services.db.run(everything))["members"]
    game.services.only_chats = {"room:room"}
    await admin.command("/reset")
    assert any("DOODLEHAT_CHATS" in text for text in heard(table, admin))
    await player.command("/privacy")
    assert any("What I keep" in text for text in heard(table, player))
    await player.command("/forgetme")
    await player.press("Erase me")
    assert not (await game.services.db.run(everything))["members"]


def heard(table, seat):
    return [seen.text for seen in (*table.public, *seat.private)]

import pytest

from bot.game.chat import Reply, Span
from bot.platforms.web.room.desk import PLACE
from bot.platforms.web.room.players import MAX_NAME, MAX_PLAYERS
from tests.platforms.web.clients import open_site


def names(client):
    return {player["id"]: player["name"] for player in client.players}


async def test_players_survive_a_restart_and_no_id_is_used_twice(game):
    async with open_site(game) as site:
        owner = await site.enter_room()
        await owner.request(type="rename", player="1", name="Otter")
        await owner.request(type="add", name="Badger")
        await owner.request(type="add", name="Heron")
        await owner.request(type="remove", player="3")
    async with open_site(game) as site:
        owner = await site.enter_room()
        await owner.request(type="add", name="Vole")
        assert names(owner) == {"1": "Otter", "2": "Badger", "4": "Vole"}


@pytest.mark.parametrize(
    "change",
    [
        {"type": "add", "name": "Vole"},
        {"type": "rename", "player": "1", "name": "Vole"},
        {"type": "remove", "player": "3"},
    ],
)
async def test_only_the_owner_changes_the_players(table, change):
    await table.seats[1].client.request(**change)
    assert "owner" in table.refusals[0]
    assert names(await table.site.enter_room()) == {"1": "Otter", "2": "Badger", "3": "Heron"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "can be seen"),
        ("\u200b\u202e", "can be seen"),
        ("a\x00b", "can be seen"),
        ("x" * (MAX_NAME + 1), str(MAX_NAME)),
        (" bADGER ", "Another player"),
    ],
)
async def test_a_bad_name_is_refused_with_the_cause(table, name, cause):
    await table.seats[0].client.request(type="add", name=name)
    assert cause in table.refusals[0]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(" Sea \t Otter\n", "Sea Otter"), ("E\u0301lan", "Élan"), ("🦊", "🦊"), ("<b>", "<b>")],
)
async def test_a_name_is_tidied_and_otherwise_kept(site, typed, kept):
    owner = await site.enter_room()
    await owner.request(type="add", name=typed)
    assert names(owner)["2"] == kept


async def test_the_room_has_a_size_and_keeps_its_owner(site):
    owner = await site.enter_room()
    for number in range(MAX_PLAYERS):
        await owner.request(type="add", name=f"Guest {number}")
    await owner.request(type="remove", player="1")
    await owner.request(type="rename", player="99", name="Nobody")
    full, kept, unknown = owner.sentences("refused")
    assert len(owner.players) == MAX_PLAYERS
    assert (str(MAX_PLAYERS) in full, "owner" in kept, "left" in unknown) == (True, True, True)


async def test_a_removed_player_can_do_nothing_and_leaves_no_secret(table, requests):
    owner, leaver, _ = table.seats
    whisper = Reply((Span("zebra"),))
    assert await table.site.platform.whisper(PLACE, "2", whisper)
    await owner.client.request(type="remove", player="2")
    await leaver.say("hello")
    await leaver.upload(b"file")
    assert table.refusals == ["That player has left the room."] * 2
    assert not requests
    assert not leaver.private
    assert not await table.site.platform.whisper(PLACE, "2", whisper)

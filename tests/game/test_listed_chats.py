from dataclasses import replace

import pytest


@pytest.fixture(autouse=True)
def limited(game):
    game.services.only_chats = {"parlour:group", "another:other"}


async def is_refused(seat, **how):
    await seat.command("/help", **how)
    return "DOODLEHAT_CHATS" in seat.told


async def test_only_players_and_operators_are_heard_in_private(table, parlour, game):
    otter, badger, heron, _ = table.seats
    game.appoint(heron.person.key)
    assert not await is_refused(otter)
    assert [await is_refused(s, direct=True) for s in (otter, badger, heron)] == [
        False,
        True,
        False,
    ]
    assert await is_refused(parlour.table(chat="other").seats[0])


async def test_a_listed_group_stays_listed_when_it_moves(table, parlour, game):
    await table.seats[0].command("/me")
    await game.move_chat(table.place, replace(table.place, chat="supergroup"))
    otter, badger, *_ = parlour.table(chat="supergroup").seats
    assert not await is_refused(badger)
    assert not await is_refused(otter, direct=True)

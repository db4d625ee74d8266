"""A group that becomes a supergroup keeps its game."""

import asyncio

import pytest

from bot.game.chat import Button
from tests.platforms.telegram.scripted import place, saying


@pytest.fixture
def old(telegram, otter):
    return telegram.group(basic=True, admins=[otter])


async def test_the_game_is_told_before_it_hears_from_the_new_chat(
    hat, scripted, telegram, old, otter
):
    moved = asyncio.Event()

    async def move_slowly(*places):
        await moved.wait()
        scripted.moves.append(places)

    scripted.move_chat = move_slowly
    new = telegram.upgrade(old, otter)
    telegram.write(new, otter, "/guess@DoodlehatBot cat")
    await telegram.until_fetched()
    assert scripted.requests == []
    moved.set()
    await hat.settle()
    assert len(scripted.requests) == 1
    assert set(scripted.moves) == {(place(old), place(new))}


async def test_a_send_follows_a_move_that_was_never_announced(
    hat, scripted, telegram, platform, old, otter, refusals
):
    new = telegram.upgrade(old, otter, announce=False)
    message = await platform.send(place(old), saying("Time is up."))
    await hat.settle()
    assert scripted.moves == [(place(old), place(new))]
    assert await platform.edit(place(new), message, saying("It was a cat."))
    assert [posted.text for posted in new.from_hat] == ["It was a cat."]
    assert "upgraded" in refusals()


async def test_an_old_messages_number_touches_nothing_in_the_new_chat(
    telegram, platform, old, otter
):
    message = await platform.send(place(old), saying("Guess!"))
    new = telegram.upgrade(old, otter, announce=False)
    await platform.send(place(new), saying("The board."))
    assert not await platform.edit(place(new), message, saying("A frame."))
    await platform.delete(place(new), message)
    assert [(posted.number, posted.text) for posted in new.from_hat] == [(1, "The board.")]


async def test_links_and_private_buttons_follow_the_group(
    hat, scripted, telegram, platform, press, old, otter
):
    await platform.send(place(old), saying("Your turn.", Button("Draw", "draw", private=True)))
    link = (await press(otter, old.from_hat[0])).url
    scripted.answers(saying("Pick.", Button("lion", "pick"), private=True))
    telegram.follow(otter, link)
    await hat.settle()
    new = telegram.upgrade(old, otter)
    telegram.follow(otter, link)
    await press(otter, telegram.direct(otter).from_hat[0])
    assert [request.place for request in scripted.requests] == [place(old), place(new), place(new)]

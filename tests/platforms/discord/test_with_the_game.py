"""The real game, played through the real library."""

import pytest

from tests.platforms.discord.harness import MENTION
from tests.platforms.discord.standin.world import GENERAL, LOADING, THREAD
from tests.platforms.discord.table import open_table
from tests.platforms.playing import (
    PNG,
    assert_lion_card,
    board,
    call_drawer,
    open_a_round,
    while_the_model_is_stuck,
)
from tests.platforms.waiting import until
from tests.play.pens import pick_word, picture_of


@pytest.fixture
async def table(game, drawable):
    async with open_table(game, hears_everything=False) as table:
        yield table
    assert table.refusals == []


@pytest.mark.parametrize("way", ["slash", "direct", "mention", "right-click", "form"])
async def test_a_doodle_gets_a_card_without_message_content(table, way):
    sender = table.seats[1]
    match way:
        case "slash":
            await sender.app.slash("look", picture=PNG)
        case "direct":
            await sender.upload(PNG)
        case "mention":
            await sender.app.write(MENTION, picture=PNG)
        case "right-click":
            picture = await table.seats[2].app.write(picture=PNG)
            assert table.public == []
            await sender.app.right_click(picture, "Ask the hat")
        case "form":
            await sender.command("/sort")
            await sender.press("Send a picture", PNG)
    card = (sender.private if way == "direct" else table.public)[-1]
    assert_lion_card(card.text, card.picture)
    assert table.pinged == []


async def test_with_message_content_a_picture_is_read_only_when_the_hat_is_asked(game):
    async with open_table(game) as table:
        otter, badger, _ = (seat.app for seat in table.seats)
        picture = await otter.write("Look at this", picture=PNG)
        assert (table.public, table.server.standin.downloads) == ([], [])
        await badger.write(MENTION, quotes=picture)
        (card,) = table.public
        assert_lion_card(card.text, card.picture)


async def test_a_file_over_25_mb_is_refused_unfetched(table):
    huge = table.server.world.add_file(PNG, size=25 * 2**20 + 1)
    await table.seats[1].app.write_directly(attachments=[huge])
    assert "over 25 MB" in table.seats[1].private[0].text
    assert table.server.standin.downloads == []


async def test_a_slow_model_shows_thinking_and_heartbeats_go_on(table, classifier):
    gateway = table.server.standin.gateway
    async with while_the_model_is_stuck(table, classifier):
        await until(lambda: any(message.flags & LOADING for message in table.server.posts()))
        beats = gateway.heartbeats
        await gateway.ask_for_heartbeat()
        await until(lambda: gateway.heartbeats > beats)


async def test_a_round_goes_on_when_the_drawers_direct_messages_are_closed(table, clock):
    drawer, _, guesser = table.seats
    drawer.app.user.accepts_direct = False
    await call_drawer(table)
    word = await pick_word(drawer)
    await drawer.press("Send a picture", picture_of(word))
    await clock.advance(table.platform.frame_seconds)
    await guesser.press("Guess", word)
    assert guesser.private[-1].text == "Right!"
    await clock.advance(5)
    assert guesser.name in (await board(table))[0]


async def test_a_channel_and_its_thread_each_hold_their_own_game(table, clock):
    word, heron = await open_a_round(table, clock), table.seats[2]
    await heron.app.slash("play", mode="turns", channel=THREAD)
    await heron.app.slash("guess", word=word, channel=THREAD)
    await heron.app.slash("stop", channel=THREAD)
    server = table.server
    (ending,) = server.posts(THREAD)
    assert [button["label"] for button in ending.buttons] == ["Play again"]
    assert "is drawing" in server.texts(server.posts(GENERAL))[-1]
    assert await board(table) == []


async def test_every_command_is_offered_and_answers(game, table):
    admin, offered = table.seats[0], table.server.standin.api.commands
    slashes = [command["name"] for command in offered if command["type"] == 1]
    assert slashes == [command.name for command in game.commands if command.name != "start"]
    for name in slashes:
        before = len(table.public + admin.private)
        await admin.command(f"/{name} cat" if name == "guess" else f"/{name}")
        assert len(table.public + admin.private) > before, name


async def test_an_admins_command_is_refused_to_others_even_if_the_server_shows_it(table):
    await table.seats[1].command("/reset")
    assert (table.public, "admins" in table.seats[1].private[0].text) == ([], True)

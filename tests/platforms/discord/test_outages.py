"""No fault of the network leaves the hat deaf, or costs it a result."""

import asyncio

import discord
import pytest

from bot.game.chat import Attachment
from bot.platforms import outages
from bot.platforms.discord import gateway
from bot.platforms.discord.shards import Shard
from bot.platforms.recent import Recent
from tests.platforms.discord.harness import CHANNEL, open_server
from tests.platforms.discord.scripted import saying
from tests.platforms.discord.standin.world import GENERAL, TOKEN, Refusal
from tests.platforms.waiting import until

RESULT = saying("Otter wins.", attachment=Attachment(b"card", "card.png"))


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(outages, "PAUSES", [0] * 3)
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0.01)
    monkeypatch.setattr(gateway, "SESSION_SECONDS", 0)


async def hears_a_new_session(server, otter):
    await until(lambda: server.standin.gateway.sessions == 2)
    await otter.write("cat")
    return server.game.requests[-1].action.text == "cat"


async def test_a_dropped_connection_is_resumed_and_then_kept(server, scripted, otter, monkeypatch):
    monkeypatch.setattr(gateway, "RESUME_SECONDS", 1)
    await server.standin.gateway.hang_up(4000)
    await server.standin.gateway.resumed.wait()
    await asyncio.sleep(gateway.RESUME_SECONDS)
    await otter.write("cat")
    assert (scripted.requests[0].action.text, server.standin.gateway.sessions) == ("cat", 1)


async def test_a_dead_resume_address_is_given_up(server, otter, monkeypatch):
    monkeypatch.setattr(gateway, "RESUME_SECONDS", 0.05)
    server.standin.gateway.can_resume = False
    await server.standin.gateway.hang_up(4000)
    assert await hears_a_new_session(server, otter)


async def test_an_event_that_the_library_cannot_read_is_survived(server, otter, monkeypatch):
    monkeypatch.setattr(gateway, "RESUME_SECONDS", 0)
    await server.standin.gateway.dispatch("MESSAGE_CREATE", {"channel_id": GENERAL})
    assert await hears_a_new_session(server, otter)


async def test_each_shard_has_only_its_share_of_the_days_sessions(standin, scripted, monkeypatch):
    monkeypatch.setattr(gateway, "SESSION_SECONDS", 1000)
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(seconds))
    shard = Shard(scripted, 0, 4, Recent())
    try:
        await shard.client.log_in(TOKEN)
        await shard.client.go_online()
        await standin.gateway.dispatch("MESSAGE_CREATE", {"channel_id": GENERAL})
        await until(lambda: max(pauses, default=0) > 3000)
    finally:
        await shard.close()


async def test_a_token_reset_ends_the_connection_and_the_game_goes_on(server, caplog):
    await server.standin.gateway.hang_up(4004)
    await until(lambda: "has left Discord" in caplog.text)
    assert "DISCORD_TOKEN" in caplog.text
    assert server.standin.gateway.connections == 1
    assert await server.platform.send(CHANNEL, RESULT) is None


async def test_a_result_whose_answer_is_lost_is_posted_once(server):
    server.standin.answers_to_lose = 2
    message_id = await server.platform.send(CHANNEL, RESULT)
    (message,) = server.posts()
    assert (message.id, server.world.file_on(message)) == (message_id, b"card")


async def test_an_edit_and_a_deletion_outlast_an_outage_and_a_frame_does_not(server):
    platform, standin = server.platform, server.standin
    message_id = await platform.send(CHANNEL, saying("Guess!"))
    standin.refuse_next["PATCH"] = down = Refusal(503, 0, "upstream connect error")
    assert not await platform.send_frame(CHANNEL, message_id, saying("A frame."))
    standin.refuse_next |= {"PATCH": down, "DELETE": down}
    assert await platform.edit(CHANNEL, message_id, RESULT)
    await platform.delete(CHANNEL, message_id)
    assert (server.posts(), len(standin.refusals)) == ([], 3)
    standin.refusals.clear()


async def test_a_request_that_hangs_frees_its_channel(standin, scripted, monkeypatch):
    monkeypatch.setattr(gateway, "REQUEST_SECONDS", 1)
    async with open_server(standin, scripted) as server:
        message_id = await server.platform.send(CHANNEL, saying("Guess!"))
        release = standin.hold["PATCH"] = asyncio.Event()
        async with asyncio.timeout(20):
            assert not await server.platform.send_frame(CHANNEL, message_id, saying("A frame."))
        release.set()
        assert await server.platform.edit(CHANNEL, message_id, RESULT)
        await server.join("Otter").write("The gateway has no such time limit.")
        assert standin.gateway.connections == 1

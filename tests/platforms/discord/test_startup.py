import asyncio
import logging
import re
from dataclasses import replace

import discord
import pytest

from bot.game.chat import Command, Option
from bot.platforms.discord import DiscordPlatform
from bot.platforms.errors import StartupError
from tests.platforms.discord.harness import CHANNEL, MENTION, open_server
from tests.platforms.discord.scripted import saying
from tests.platforms.discord.standin.world import APPLICATION, INVITED, TOKEN, Refusal


async def restart(standin, game):
    async with open_server(standin, game) as server:
        return server


async def test_it_joins_the_game_and_prints_an_invite(server, scripted):
    (line,) = server.lines
    assert f"client_id={APPLICATION}&scope=bot+applications.commands&permissions={INVITED}" in line
    assert scripted.platform is server.platform
    assert await server.platform.hears_everything(CHANNEL)


@pytest.mark.parametrize(("team", "operators"), [((), {7}), ((8, 9), {8, 9})])
async def test_the_applications_owner_or_team_are_operators(standin, scripted, team, operators):
    def account(number):
        return {"id": str(number), "username": "keeper", "discriminator": "0", "avatar": None}

    members = [{"user": account(n), "membership_state": 2, "role": "developer"} for n in team]
    members.append({"user": account(10), "membership_state": 1, "role": "developer"})
    standin.api.ownership = {
        "owner": account(7),
        "team": {"id": "5", "name": "Keepers", "icon": None, "members": members} if team else None,
    }
    await restart(standin, scripted)
    assert scripted.operators == {f"discord:{number}" for number in operators}


async def test_it_asks_for_no_intent_that_is_switched_off(standin, scripted):
    standin.gateway.content_allowed = False
    server = await restart(standin, scripted)
    assert standin.gateway.intents == 1 | 1 << 9 | 1 << 12
    assert "turn on Message Content Intent" in server.lines[1]
    assert not await server.platform.hears_everything(CHANNEL)
    assert await server.platform.hears_everything(replace(CHANNEL, direct=True))


async def test_it_warns_of_an_endpoint_that_would_take_its_interactions(standin, scripted):
    standin.api.endpoint_url = "https://example.org/interactions"
    assert "Interactions Endpoint URL" in (await restart(standin, scripted)).lines[1]


async def test_a_bad_token_is_named_but_not_quoted(standin, scripted):
    with pytest.raises(StartupError, match="refused DISCORD_TOKEN") as raised:
        await DiscordPlatform(scripted, "wrong.token").start()
    assert "wrong.token" not in str(raised.value)
    assert standin.refusals.pop().startswith("401")


@pytest.mark.parametrize(
    ("code", "advice"),
    [(4004, "DISCORD_TOKEN"), (4011, "2,500 servers"), (4013, "4013"), (4014, "Message Content")],
)
async def test_a_fatal_close_at_start_is_explained_and_not_retried(standin, scripted, code, advice):
    standin.gateway.refuse_with = code
    with pytest.raises(StartupError, match=advice) as raised:
        await DiscordPlatform(scripted, TOKEN).start()
    assert not re.search(r"\n|\. ", str(raised.value)), "one sentence"
    assert standin.gateway.connections == 1


async def test_no_network_is_explained(standin, scripted, monkeypatch, unused_tcp_port):
    with monkeypatch.context() as patch:
        patch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{unused_tcp_port}")
        with pytest.raises(StartupError, match="could not be reached"):
            await DiscordPlatform(scripted, TOKEN).start()


async def test_a_blocked_gateway_is_explained(standin, scripted, monkeypatch):
    socket = discord.gateway.DiscordWebSocket
    with monkeypatch.context() as patch:
        patch.setattr(socket, "DEFAULT_GATEWAY", socket.DEFAULT_GATEWAY.with_path("/cdn/none"))
        patch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0)
        with pytest.raises(StartupError, match="could not be reached"):
            await DiscordPlatform(scripted, TOKEN).start()


async def test_commands_are_made_from_their_declarations(server):
    commands = {command["name"]: command for command in server.standin.api.commands}
    assert list(commands) == ["look", "play", "guess", "settings", "Ask the hat"]
    assert commands["Ask the hat"]["type"] == 3
    assert commands["look"]["options"][0]["type"] == 11
    assert [each["value"] for each in commands["play"]["options"][0]["choices"]] == [
        "solo",
        "turns",
    ]
    assert [option["name"] for option in commands["guess"]["options"]] == ["word", "note"]
    assert commands["settings"]["default_member_permissions"] == 1 << 13
    assert commands["play"]["default_member_permissions"] is None


async def test_commands_are_synced_only_when_they_change(standin, scripted):
    standin.api.commands = [{"id": "7", "type": 4, "name": "launch", "handler": 2}]
    await restart(standin, scripted)
    await restart(standin, scripted)
    assert standin.api.syncs == 1
    many = Option("word", "long " * 50, choices=tuple(map(str, range(40))))
    scripted.commands = [Command("draw", "long " * 50, (many,), menu_label="long " * 50)]
    await restart(standin, scripted)
    assert [command["type"] for command in standin.api.commands] == [1, 3, 4]


async def test_commands_that_another_program_replaced_are_put_back(standin, scripted):
    await restart(standin, scripted)
    standin.api.commands = [{"id": "7", "type": 1, "name": "weather"}]
    await restart(standin, scripted)
    assert standin.api.commands[0]["name"] == "look"


async def test_a_failed_sync_is_tried_at_the_next_start(standin, scripted):
    standin.refuse_next["PUT"] = Refusal(400, 30034, "Too many commands were created today")
    await restart(standin, scripted)
    assert standin.refusals.pop()
    await restart(standin, scripted)
    assert standin.api.syncs == 1


async def test_stopping_finishes_the_replies_in_flight(server, scripted, otter):
    begun = asyncio.Event()

    async def slowly(responder):
        begun.set()
        await asyncio.sleep(0.05)
        await responder.reply(saying("A lion."))

    scripted.script = slowly
    asking = asyncio.create_task(otter.write(MENTION))
    await begun.wait()
    await server.platform.stop()
    assert server.texts(server.posts()) == ["A lion."]
    await asking


async def test_logs_hold_no_token_and_no_text(standin, scripted, caplog):
    caplog.set_level(logging.DEBUG)
    # These are the stand-in's own.
    caplog.set_level(logging.WARNING, "aiohttp.access")
    caplog.handler.setLevel(logging.DEBUG)
    scripted.answer_with(saying("Your word is walrus.", private=True))
    async with open_server(standin, scripted) as server:
        standin.refuse_next["POST"] = Refusal(400, 50035, "walrus is not allowed")
        await server.join("Otter").slash("guess", word="walrus")
    assert standin.refusals.pop()
    assert "code 50035" in caplog.text
    for secret in ("walrus", TOKEN, "interaction-token"):
        assert secret not in caplog.text

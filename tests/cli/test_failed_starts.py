"""Each ends in one sentence that says what to do."""

import asyncio
import shutil
import socket
import time

import pytest

from classifier.model_folder import NETWORK_FILE, SHIPPED_MODELS
from tests.cli.process import discord_at
from tests.platforms.discord.standin.server import running_discord
from tests.platforms.discord.standin.world import TOKEN as DISCORD_TOKEN
from tests.platforms.telegram.standin.server import serve


async def complaint(launch, **settings):
    return await (await launch(**settings)).complaint()


async def test_a_busy_port(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        sentence = await complaint(launch, DOODLEHAT_PORT=port)
    assert f"Port {port} is in use" in sentence
    assert "DOODLEHAT_PORT" in sentence


@pytest.mark.usefixtures("shared")
async def test_a_bad_discord_token(launch):
    async with running_discord(time.time) as discord:
        sentence = await complaint(launch, first=discord_at(discord), DISCORD_TOKEN="not.the.one")
    assert "refused DISCORD_TOKEN" in sentence
    assert "not.the.one" not in sentence


@pytest.mark.usefixtures("shared")
async def test_a_bad_telegram_token_spends_no_discord_session(launch):
    async with serve(time.time) as telegram, running_discord(time.time) as discord:
        settings = {"TELEGRAM_TOKEN": "123:not-the-one", "DOODLEHAT_TELEGRAM_API": telegram.url}
        sentence = await complaint(
            launch, first=discord_at(discord), DISCORD_TOKEN=DISCORD_TOKEN, **settings
        )
    assert discord.gateway.sessions == 0
    assert "TELEGRAM_TOKEN" in sentence
    assert "not-the-one" not in sentence


async def test_a_bad_setting(launch, tmp_path):
    (tmp_path / ".env").write_text("DOODLEHAT_PUBLIC_URL=hat.example\n")
    assert (await complaint(launch)).startswith("Correct DOODLEHAT_PUBLIC_URL")


async def test_a_damaged_database(launch, home):
    home.mkdir()
    (home / "doodlehat.sqlite").write_text("Not a database.\n" * 100)
    assert "The database can't be opened" in await complaint(launch)


async def test_a_database_server_that_hangs_up(launch):
    async with await asyncio.start_server(lambda _, to: to.close(), "127.0.0.1", 0) as server:
        address = f"postgresql://hat:hunter2@127.0.0.1:{server.sockets[0].getsockname()[1]}/hat"
        sentence = await complaint(launch, DOODLEHAT_DATABASE_URL=address)
    assert "DOODLEHAT_DATABASE_URL" in sentence
    assert "hunter2" not in sentence


async def test_a_data_folder_that_is_a_file(launch, home):
    home.touch()
    assert "set DOODLEHAT_HOME" in await complaint(launch)


async def test_a_damaged_doodle_model(launch, home):
    folder = shutil.copytree(SHIPPED_MODELS / "doodle", home / "models/doodle")
    (folder / NETWORK_FILE).write_bytes(b"cut short")
    assert f"delete {folder}" in await complaint(launch)

import shutil
import time
from functools import partial
from unittest.mock import patch

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.cli import checks
from bot.platforms.discord import checkup as discord_checkup
from bot.platforms.telegram import checkup as telegram_checkup
from bot.platforms.web import WebPlatform
from bot.platforms.web import checkup as web_checkup
from classifier.model_folder import NETWORK_FILE, SHIPPED_MODELS
from storage import backups, copying
from storage.migrate import migrate
from tests.cli.process import discord_at
from tests.platforms.discord.standin.server import running_discord
from tests.platforms.discord.standin.world import TOKEN as DISCORD_TOKEN
from tests.platforms.telegram.standin.chats import HAT
from tests.platforms.telegram.standin.refusal import Refusal
from tests.platforms.telegram.standin.server import TOKEN as TELEGRAM_TOKEN
from tests.platforms.telegram.standin.server import serve

HERE = "127.0.0.1"


def said(findings, grade):
    return " ".join(finding.text for finding in findings if finding.grade == grade)


@pytest.fixture
async def discord(shared):
    async with running_discord(time.time) as standin:
        yield standin


@pytest.fixture
async def telegram(shared):
    async with serve(time.time) as standin:
        yield standin


@pytest.fixture
async def room(game):
    room = WebPlatform(game, HERE, 0)
    await room.start()
    yield room
    await room.stop()


async def test_it_only_looks(launch, home, discord, telegram):
    telegram.mishaps["getUpdates"] = [Refusal("A running game would be cut off", 409)]
    doctor = await launch(
        "doctor",
        first=discord_at(discord),
        DISCORD_TOKEN=DISCORD_TOKEN,
        TELEGRAM_TOKEN=TELEGRAM_TOKEN,
        DOODLEHAT_TELEGRAM_API=telegram.url,
    )
    assert (await doctor.ended(), doctor.err) == (0, "")
    for news in ("Intent is on", "@DoodlehatBot", "/setprivacy", "doodlehat setup", "--share"):
        assert news in doctor.out
    assert (telegram.calls, discord.gateway.connections, discord.api.syncs) == (["getMe"], 0, 0)
    assert telegram.refusals == discord.refusals == []
    assert not home.exists()


async def test_it_names_every_fault_and_no_token(launch, home, discord, telegram):
    folder = shutil.copytree(SHIPPED_MODELS / "doodle", home / "models/doodle")
    (folder / NETWORK_FILE).write_bytes(b"cut short")
    (home / "doodlehat.sqlite").write_text("Not a database.\n" * 100)
    doctor = await launch(
        "doctor",
        first=discord_at(discord),
        DISCORD_TOKEN="hunter2",
        TELEGRAM_TOKEN="1:hunter2",
        DOODLEHAT_TELEGRAM_API=telegram.url,
    )
    assert (await doctor.ended(), doctor.err) == (1, "")
    faults = [line.split()[1] for line in doctor.out.splitlines() if line.startswith("FIX")]
    assert faults == ["Database", "Models", "Discord", "Telegram"]
    assert "hunter2" not in doctor.out


async def test_discords_switches(discord):
    discord.gateway.content_allowed = False
    discord.api.endpoint_url = "https://example.org/interactions"
    findings = await discord_checkup.check(DISCORD_TOKEN)
    assert "Intent" not in said(findings, "ok")
    assert "turn on Message Content Intent" in said(findings, "note")
    assert "clear Interactions Endpoint URL" in said(findings, "FIX")


async def test_telegrams_switches(telegram):
    telegram.privacy = False
    with patch.dict(HAT, can_join_groups=False):
        findings = await telegram_checkup.check(TELEGRAM_TOKEN, telegram.url)
    assert "privacy mode is off" in said(findings, "ok")
    assert "/setjoingroups" in said(findings, "note")


async def test_a_webhook_is_at_fault_only_while_updates_wait(telegram):
    telegram.methods.webhook_error = "Wrong response from the webhook: 404 Not Found"
    check = partial(telegram_checkup.check, TELEGRAM_TOKEN, telegram.url, webhook=True)
    assert not said(await check(), "FIX")
    otter = telegram.person("Otter")
    telegram.write(telegram.direct(otter), otter, "/help")
    assert "404 Not Found" in said(await check(), "FIX")


async def test_a_telegram_server_that_is_down(unused_tcp_port):
    findings = await telegram_checkup.check(TELEGRAM_TOKEN, f"http://{HERE}:{unused_tcp_port}")
    assert "DOODLEHAT_TELEGRAM_API" in said(findings, "FIX")


async def test_a_public_address_that_works(room):
    findings = await web_checkup.check("0.0.0.0", room.port, f"http://{HERE}:{room.port}")
    assert [finding.grade for finding in findings] == ["ok", "ok"]


async def test_a_dead_address_is_a_fault_only_while_the_game_runs(room, unused_tcp_port):
    address, port = f"http://{HERE}:{unused_tcp_port}", room.port
    assert "doesn't reach the game" in said(await web_checkup.check(HERE, port, address), "FIX")
    await room.stop()
    findings = await web_checkup.check(HERE, port, address)
    assert [finding.grade for finding in findings] == ["note", "note"]


async def test_an_address_without_a_certificate(room):
    findings = await web_checkup.check(HERE, room.port, f"https://{HERE}:{room.port}")
    assert "certificate" in said(findings, "FIX")


def site(handler):
    application = web.Application()
    application.router.add_get("/{path:.*}", handler)
    return TestServer(application, host=HERE)


async def test_a_proxy_that_drops_websockets(room):
    async def pass_on(request):
        async with aiohttp.request("GET", f"http://{HERE}:{room.port}{request.path}") as response:
            return web.Response(status=response.status, body=await response.read())

    async with site(pass_on) as proxy:
        findings = await web_checkup.check(HERE, room.port, f"http://{HERE}:{proxy.port}")
    assert "no WebSocket" in said(findings, "FIX")


async def test_another_site_is_not_taken_for_the_game(room):
    async def welcome(_):
        return web.Response(text="Welcome to my home page.")

    async with site(welcome) as other:
        at_the_address = await web_checkup.check(HERE, room.port, f"http://{HERE}:{other.port}")
        on_the_port = await web_checkup.check(HERE, other.port, None)
    assert "doesn't reach the game" in said(at_the_address, "FIX")
    assert "DOODLEHAT_PORT" in said(on_the_port, "FIX")


@pytest.mark.parametrize("cut_off", [False, True])
async def test_a_game_that_cannot_be_played_just_now_is_no_other_program(room, game, cut_off):
    room.ready = game.crew.cut_off = cut_off
    findings = await web_checkup.check(HERE, room.port, f"http://{HERE}:{room.port}")
    assert "starting, stopping, or cut off" in said(findings, "note")
    assert not said(findings, "FIX")


def test_an_old_database_is_not_upgraded(tmp_path):
    address = copying.sqlite_address(tmp_path / "old.sqlite")
    with copying.connected(address) as db, db.begin():
        migrate(db, "0001")
    assert "next start" in checks.check_database(address).text
    assert backups.stored_revision(address) == "0001"


def test_damage_that_a_start_would_miss_is_found(database_url):
    assert checks.check_database(database_url).grade == "ok"
    file = copying.sqlite_file(database_url)
    file.write_bytes(file.read_bytes()[:-4096] + b"\x55" * 4096)
    assert "doodlehat restore" in said([checks.check_database(database_url)], "FIX")


def test_a_data_folder_inside_a_file(home):
    home.touch()
    assert "DOODLEHAT_HOME" in said([checks.check_folder(home / "hat")], "FIX")


def test_the_dog_model_is_run(models_home, home):
    assert "dog model runs" in said(checks.check_models(models_home), "ok")
    dog = shutil.copytree(SHIPPED_MODELS / "dog", home / "dog")
    (dog / "head.npz").write_bytes(b"cut short")
    (home / "convnext_tiny").symlink_to(models_home / "convnext_tiny")
    assert "dog model can't be loaded" in said(checks.check_models(home), "FIX")

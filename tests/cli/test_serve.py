import asyncio
import os
import shutil
import signal
import stat
import time
from contextlib import suppress
from urllib.parse import quote

import psutil
import pytest

from classifier import HOUSES
from tests.cli.process import answer, discord_at, in_room
from tests.platforms.discord.standin.server import running_discord
from tests.platforms.discord.standin.world import TOKEN as DISCORD_TOKEN
from tests.platforms.telegram.standin.server import TOKEN as TELEGRAM_TOKEN
from tests.platforms.telegram.standin.server import serve
from tests.platforms.waiting import until
from tests.play.pens import picture_of

LIST_MODULES = "import atexit, sys; atexit.register(lambda: print('Modules:', *sys.modules))"


def modules_of(hat):
    return set(hat.out.partition("Modules:")[2].split())


async def test_it_serves_the_room_and_a_restart_keeps_the_game(launch, home):
    hat = await launch()
    link = await hat.ready()
    assert await hat.health() == 200
    async with in_room(link) as owner:
        sorting = await answer(owner, "/sort", picture_of("sun"))
        [house] = [house for house in HOUSES if house in sorting.text]
    assert await hat.stop() == 0
    assert "start with --share or set DOODLEHAT_PUBLIC_URL" in hat.out
    assert stat.S_IMODE((home / "doodlehat.sqlite").stat().st_mode) == 0o600

    again = await launch(
        first=LIST_MODULES, DOODLEHAT_PUBLIC_URL="https://hat.example/", DOODLEHAT_CHATS="discord:1"
    )
    assert (await again.ready()).partition("#")[2] == link.partition("#")[2]
    async with in_room(await again.ready()) as owner:
        assert house in (await answer(owner, "/me")).text
    await again.stop()
    assert "The canvas is public at https://hat.example\n" in again.out
    assert modules_of(again) & {"aiohttp", "alembic", "discord", "telegram"} == {"aiohttp"}


async def test_it_never_imports_tensorflow(launch, home, models_home, pug):
    shutil.copytree(models_home, home / "models")
    hat = await launch(first=LIST_MODULES)
    async with in_room(await hat.ready()) as owner:
        assert (await answer(owner, picture=pug)).picture
        assert (await answer(owner, picture=picture_of("sun"))).picture
    assert await hat.stop() == 0
    assert modules_of(hat) & {"ai_edge_litert", "keras", "tensorflow"} == {"ai_edge_litert"}
    assert hat.err == ""


@pytest.mark.parametrize("ctrl_c", [False, True])
async def test_it_stops_quietly_and_leaves_no_process(launch, ctrl_c):
    hat = await launch()
    async with in_room(await hat.ready()) as owner:
        await answer(owner, "/play turns")
        children = psutil.Process(hat.process.pid).children(recursive=True)
        if ctrl_c:
            hat.signal_group(signal.SIGINT)
        else:
            # make passes on a signal that its whole group has already been sent.
            while hat.process.returncode is None:
                # Not terminate(), which can reap the process before asyncio learns its status.
                with suppress(ProcessLookupError):
                    os.kill(hat.process.pid, signal.SIGTERM)
                await asyncio.sleep(0.005)
        assert await hat.ended() == 0
    assert [line for line in hat.err.splitlines() if "dog model" not in line] == []
    assert not any(child.is_running() for child in children)


@pytest.mark.usefixtures("shared")
async def test_sigterm_lets_a_reply_finish_and_turns_new_pages_away(launch, tmp_path):
    begun, may_end = tmp_path / "begun", tmp_path / "may end"
    slow_reading = f"""
import pathlib, time
from classifier import Classifier
def slowly(*picture, classify=Classifier.classify, **options):
    pathlib.Path({str(begun)!r}).touch()
    while not pathlib.Path({str(may_end)!r}).exists():
        time.sleep(0.01)
    return classify(*picture, **options)
Classifier.classify = slowly
"""
    async with serve(time.time) as telegram:
        settings = {"TELEGRAM_TOKEN": TELEGRAM_TOKEN, "DOODLEHAT_TELEGRAM_API": telegram.url}
        hat = await launch(first=slow_reading, **settings)
        await hat.ready()
        otter = telegram.person("Otter")
        telegram.write(telegram.direct(otter), otter, content=telegram.photo(picture_of("sun")))
        await until(begun.exists)
        hat.process.terminate()
        while await hat.health() != 503:
            pass
        may_end.touch()
        assert await hat.ended() == 0
    [card] = telegram.direct(otter).from_hat
    assert card.file


@pytest.mark.usefixtures("shared")
async def test_it_joins_both_platforms_and_logs_neither_token(launch):
    async with running_discord(time.time) as discord, serve(time.time) as telegram:
        # A library's own errors could quote either token, as these lines do.
        leak = f"""
import atexit, logging
atexit.register(logging.error, "GET /bot%s/getMe", {TELEGRAM_TOKEN!r})
atexit.register(logging.error, "GET /file/bot%s/1", {quote(TELEGRAM_TOKEN)!r})
atexit.register(logging.error, "Refused", exc_info=OSError(1, {DISCORD_TOKEN!r}))
"""
        hat = await launch(
            first=discord_at(discord) + leak,
            DISCORD_TOKEN=DISCORD_TOKEN,
            TELEGRAM_TOKEN=TELEGRAM_TOKEN,
            DOODLEHAT_TELEGRAM_API=telegram.url,
        )
        await hat.says(r"https://discord\.com/oauth2/authorize")
        await hat.says(r"https://t\.me/\w+\?startgroup")
        assert await hat.health() == 200
        assert await hat.stop() == 0
    assert discord.refusals == telegram.refusals == []
    assert "GET /bot[hidden]/getMe" in hat.err
    assert "GET /file/bot[hidden]/1" in hat.err
    assert "PermissionError: [hidden]" in hat.err
    assert DISCORD_TOKEN not in hat.out + hat.err
    assert TELEGRAM_TOKEN not in hat.out + hat.err


async def test_it_plays_on_postgres(launch, home, postgres_url):
    hat = await launch(DOODLEHAT_DATABASE_URL=postgres_url)
    async with in_room(await hat.ready()) as owner:
        assert (await answer(owner, "/sort", picture_of("sun"))).picture
    assert not list(home.glob("*.sqlite"))

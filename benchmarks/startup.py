"""How soon `doodlehat` is ready, and how much memory it holds."""

import asyncio
import time

import psutil

from benchmarks.bench import Bench
from benchmarks.figures import Timings, megabytes, print_table
from tests.cli.process import Doodlehat, answer, discord_at, environment, in_room
from tests.platforms.discord.standin.server import running_discord
from tests.platforms.discord.standin.world import TOKEN as DISCORD_TOKEN
from tests.platforms.telegram.standin.server import TOKEN as TELEGRAM_TOKEN
from tests.platforms.telegram.standin.server import serve


async def measure(bench: Bench) -> None:
    rows = [["The room", *await _figures(bench)]]
    async with running_discord(time.time) as discord, serve(time.time) as telegram:
        telegram.quick_start = False
        figures = await _figures(
            bench,
            discord_at(discord),
            DISCORD_TOKEN=DISCORD_TOKEN,
            TELEGRAM_TOKEN=TELEGRAM_TOKEN,
            DOODLEHAT_TELEGRAM_API=telegram.url,
        )
    rows.append(["The room, Discord and Telegram", *figures])
    columns = ["Serving", "Ready, median", "95th percentile", "Memory", "After large photos"]
    print_table("Start and memory", columns, rows)


async def _figures(bench: Bench, first: str = "", **settings: str) -> list[str]:
    ready, memory = Timings(), []
    for run in range(bench.process_runs + 1):
        env = environment(bench.home, **settings)
        try:
            with ready.one():
                hat = await Doodlehat.start(cwd=bench.home, env=env, first=first)
                assert await hat.health() == 200
            if run == bench.process_runs:
                memory = await _memory(bench, hat)
        finally:
            await hat.stop()
    return ready.cells() + memory


async def _memory(bench: Bench, hat: Doodlehat) -> list[str]:
    sizes = []
    async with in_room(await hat.ready()) as owner:
        for pair in (bench.samples[:2], bench.samples[2:]):
            for sample in pair:
                assert (await answer(owner, picture=sample.file.read_bytes())).picture
            await asyncio.sleep(0.5)
            sizes.append(megabytes(psutil.Process(hat.process.pid).memory_info().rss))
    return sizes

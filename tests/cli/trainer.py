"""`doodlehat train --for-game`, started and listened to as the game does it."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, suppress

from tests.cli.process import environment

PATIENCE_SECONDS = 900
"""It runs at low priority, so anything else on the machine slows it a lot."""
NOWHERE = "http://127.0.0.1:9"


class Trainer:
    def __init__(self, process):
        self.process = process
        self.lines = []
        self._complaints = asyncio.create_task(process.stderr.read())

    async def reaches(self, stage, done=0):
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for line in self.process.stdout:
                self.lines.append(said := json.loads(line))
                if said.get("stage") == stage and said["done"] >= done:
                    return
        raise AssertionError(f"It ended before {stage!r}: {self.lines[-1:]}")

    async def ended(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            self.lines += [json.loads(line) async for line in self.process.stdout]
            await self.process.wait()
            return (await self._complaints).decode()

    async def outcome(self):
        complaints = await self.ended()
        *progress, last = self.lines
        assert all(said.keys() == {"stage", "done"} for said in progress)
        assert last.keys() == {"live", "summary", "pictures", "report"}, (last, complaints)
        assert self.process.returncode == 0
        return last

    async def error(self):
        assert "Traceback" not in await self.ended()
        assert self.process.returncode == 1
        return self.lines[-1]["error"]


@asynccontextmanager
async def trainers(home):
    """Yields a function that starts one. `first` is Python to run before it, in its process."""
    started = []

    async def start(model, *options, minutes=2, first=None, **settings):
        program = ("-c", f"{first}\nimport bot.cli.__main__") if first else ("-m", "bot.cli")
        arguments = ("train", model, "--minutes", minutes, "--for-game", *options)
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", *program, *map(str, arguments)),
            cwd=home.parent,
            env=environment(home, **{"DOODLEHAT_MIRROR": NOWHERE} | settings),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            process_group=0,
        )
        started.append(Trainer(process))
        return started[-1]

    yield start
    for each in started:
        with suppress(ProcessLookupError):
            each.process.kill()
        each.process.stdin.close()
        await each.ended()

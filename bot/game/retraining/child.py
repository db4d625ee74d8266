"""Runs `doodlehat train` as a child process, so that TensorFlow never enters the game."""

import asyncio
import logging
import sys
from asyncio.subprocess import PIPE
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from pydantic import TypeAdapter, ValidationError

logger = logging.getLogger(__name__)

_BYTES_LOGGED = 2000
COMMAND = (sys.executable, "-P", "-m", "bot.cli", "train")


@dataclass(frozen=True)
class Progress:
    stage: str
    done: float


@dataclass(frozen=True)
class Failure:
    error: str


@dataclass(frozen=True)
class Picture:
    path: Path
    description: str
    has_drawings: bool


@dataclass(frozen=True)
class Outcome:
    live: bool
    summary: list[str]
    pictures: list[Picture]
    report: Path


_EVENT: TypeAdapter[Progress | Failure | Outcome] = TypeAdapter(Progress | Failure | Outcome)


async def train(
    model: str, minutes: float, show: Callable[[Progress], Awaitable[None]]
) -> Failure | Outcome | None:
    """Return None if the child died without a word. It exits by itself if the game is killed."""
    with TemporaryFile() as complaints:
        ending = await _run((model, "--minutes", str(minutes), "--for-game"), complaints, show)
        if not ending:
            complaints.seek(0)
            last_words = complaints.read()[-_BYTES_LOGGED:].decode(errors="replace")
            logger.error("The trainer died. %s", last_words)
        return ending


async def _run(
    arguments: tuple[str, ...], stderr: IO[bytes], show: Callable[[Progress], Awaitable[None]]
) -> Failure | Outcome | None:
    # In a group of its own, it isn't mistaken for dead when Ctrl+C reaches it first.
    child = await asyncio.create_subprocess_exec(
        *COMMAND, *arguments, stdin=PIPE, stdout=PIPE, stderr=stderr, process_group=0
    )
    assert child.stdout
    ending = None
    try:
        async for line in child.stdout:
            with suppress(ValidationError):
                event = _EVENT.validate_json(line)
                if isinstance(event, Progress):
                    await show(event)
                else:
                    ending = event
        await child.wait()
        return ending
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.communicate()

"""Run `doodlehat setup` as a child process, so that TensorFlow never enters this one."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE
from enum import StrEnum

from bot.cli.console import stderr
from classifier import ModelMissingError


class Part(StrEnum):
    DOG = "dog"
    HANDS = "hands"


_NAMES = {Part.DOG: "the dog model", Part.HANDS: "the hand models"}


async def run_setup(part: Part) -> None:
    command = sys.executable, "-P", "-m", "bot.cli", "setup", part
    child = await asyncio.create_subprocess_exec(
        *command, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE
    )
    try:
        _, complaints = await child.communicate()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode == 1 and complaints.strip():
        raise ModelMissingError(complaints.decode(errors="replace").strip().splitlines()[-1])
    if child.returncode:
        raise ModelMissingError(
            f"Setting up {_NAMES[part]} was cut short, perhaps for lack of memory."
        )


def install_models(part: Part = Part.DOG) -> None:
    stderr.print(f"Setting up {_NAMES[part]}, which happens once…")
    asyncio.run(run_setup(part))

"""Run `doodlehat setup` as a child process, so that TensorFlow never enters this one."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE

from bot.cli.console import stderr
from classifier import ModelMissingError


async def run_setup() -> None:
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "bot.cli", "setup", stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE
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
            "Setting up the dog model was cut short, perhaps for lack of memory."
        )


def install_models() -> None:
    stderr.print("Setting up the dog model, which happens once…")
    asyncio.run(run_setup())

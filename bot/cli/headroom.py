"""Whether this machine has the memory and the disk for a job, asked before the job starts."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")
_MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Job:
    name: str
    memory: int
    disk: int
    """In megabytes. Memory is under the measured peak, which counts libraries that can page out."""


PLAY = Job("Playing", 250, 50)
SET_UP = Job("Setting up the dog model", 1300, 200)
TRAINING = Job("Training", 1200, 0)
"""It checks the disk itself."""
JOBS = (PLAY, SET_UP, TRAINING)


def shortage(job: Job, folder: Path) -> str | None:
    """A sentence that says what the job lacks, if anything."""
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    if (disk := shutil.disk_usage(nearest).free // _MEGABYTE) < job.disk:
        return f"{job.name} needs {job.disk:,} MB of disk in {folder}, and {disk:,} MB is free."
    if (memory := _free_memory() // _MEGABYTE) < job.memory:
        return (
            f"{job.name} needs {job.memory:,} MB of memory, and {memory:,} MB is free: "
            "add swap, or raise the container's limit."
        )
    return None


def be_killed_first() -> None:
    """Should memory run out all the same, Linux then ends this process and not the game."""
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def _free_memory() -> int:
    import psutil

    swap: int = psutil.swap_memory().free
    free: int = psutil.virtual_memory().available
    # psutil sees the whole machine, even from inside a container with a limit.
    with suppress(OSError, ValueError):
        limit = int((_CGROUP / "memory.max").read_text())
        [held] = re.findall(r"^anon (\d+)", (_CGROUP / "memory.stat").read_text(), re.MULTILINE)
        free = min(free, limit - int(held))
        swap = min(swap, int((_CGROUP / "memory.swap.max").read_text()))
    return free + swap

"""Gather a data set out of sight, so that no reader meets half of it."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from training.errors import TrainingError

RECEIPT = ".fetched"
"""Says what a set's folder was given. It arrives last."""


@dataclass(frozen=True)
class Stage:
    downloads: Path
    """Kept when a run fails, for the next one to go on from."""
    ready: Path
    """Moves into the set's folder when a run succeeds."""


@contextmanager
def staging(folder: Path) -> Iterator[Stage]:
    # The folder may be a link to a larger disk, and only a move within one disk is atomic.
    folder = folder.resolve()
    work = folder.with_name(f".{folder.name}.partial")
    stage = Stage(work / "downloads", work / "ready")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock"), timeout=0):
            shutil.rmtree(stage.ready, ignore_errors=True)
            stage.downloads.mkdir(parents=True, exist_ok=True)
            stage.ready.mkdir()
            try:
                yield stage
                _move(stage.ready, folder)
            finally:
                shutil.rmtree(stage.ready, ignore_errors=True)
            shutil.rmtree(work)
    except Timeout:
        raise TrainingError(f"Another run is fetching {folder}, so wait for that one.") from None
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise TrainingError(
                f"The disk that holds {folder.parent} is full, so make room and fetch again."
            ) from None
        raise TrainingError(f"{folder} cannot be written: {error.strerror}.") from None


def _move(source: Path, target: Path) -> None:
    """Whatever else the operator keeps in the target stays."""
    if source.is_dir() and target.exists():
        for entry in sorted(source.iterdir(), key=lambda e: (e.name == RECEIPT, e.name)):
            _move(entry, target / entry.name)
    else:
        source.replace(target)

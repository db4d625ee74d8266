"""How a training shares its machine."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
from filelock import FileLock, Timeout
from threadpoolctl import threadpool_limits

from training.errors import DISK_FULL, TrainingError

_NICENESS = 10
_LOCK_PATIENCE_SECONDS = 5
"""A trainer whose game was killed takes a moment to notice."""
_MEGABYTES_NEEDED = 100


def give_way() -> None:
    """Run at low priority, on all cores but one. Call this before TensorFlow is imported."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    threads = max(1, cores - 1)
    for name in ("TF_NUM_INTRAOP_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ[name] = str(threads)
    os.environ["TF_NUM_INTEROP_THREADS"] = "1"
    threadpool_limits(threads)
    cv2.setNumThreads(1)


@contextmanager
def training_alone(models: Path) -> Iterator[None]:
    """The system frees the lock if its holder is killed."""
    models.mkdir(parents=True, exist_ok=True)
    lock = FileLock(models / ".training.lock", timeout=_LOCK_PATIENCE_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise TrainingError("Another training is running, so wait for it or cancel it.") from None
    try:
        # Better said now than after an hour's work.
        if shutil.disk_usage(models).free < _MEGABYTES_NEEDED << 20:
            raise TrainingError(f"{DISK_FULL} Training needs {_MEGABYTES_NEEDED} MB in {models}.")
        yield
    finally:
        lock.release()

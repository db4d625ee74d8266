"""Write a model's folder so that a run which fails or is stopped loses nothing."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classifier.model_folder import Manifest
from training.errors import TrainingError


def check_replaceable(folder: Path) -> None:
    """Many things have a manifest.json, and only a model's folder may be deleted."""
    try:
        if folder.exists() and any(folder.iterdir()):
            Manifest.read(folder)
    except (OSError, TypeError, ValueError):
        raise TrainingError(
            f"{folder} holds something other than a model, so choose another."
        ) from None


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which takes the place of `folder` only once it is complete."""
    check_replaceable(folder)
    new, old = (folder.with_name(f".{folder.name}.{age}") for age in ("new", "old"))
    shutil.rmtree(new, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        shutil.rmtree(old, ignore_errors=True)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        shutil.rmtree(new, ignore_errors=True)
    shutil.rmtree(old, ignore_errors=True)

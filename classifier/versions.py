"""Which version of a model is live.

Retrained versions are numbered folders under `models/<name>/`. One small file lists them, and
replacing that file is the whole swap. Version 0 is the original: the shipped model, or a model
folder that the operator has put at `models/<name>` in its place.
"""

import hashlib
import json
import shutil
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from filelock import FileLock

from classifier.model_folder import (
    MANIFEST_FILE,
    History,
    Manifest,
    find_model,
    find_original,
    flush,
)

MODELS = ("doodle", "strokes", "dog", "kana")
KEPT = 4
"""How many retrained versions stay, the live one among them."""


@dataclass(frozen=True)
class Live:
    number: int
    """0 for the shipped model."""
    labels: int
    outdated: bool
    """It was trained from a shipped model that an upgrade has since replaced."""


def live(models: Path, name: str) -> Live:
    history = History.read(models / name)
    labels = len(Manifest.read(find_model(name, models)).labels)
    outdated = bool(history.live) and history.versions[-1][1] != _original_digest(models, name)
    return Live(history.live, labels, outdated)


def stamp(models: Path, name: str) -> tuple[Path, int] | None:
    """Changes whenever the live version does. None if that cannot be found."""
    try:
        folder = find_model(name, models)
        return folder, (folder / MANIFEST_FILE).stat().st_mtime_ns
    except (OSError, TypeError, ValueError):
        return None


def promote(models: Path, name: str, folder: Path, *, instead_of: int) -> int | None:
    """Move a model folder in, make it live and return its number.

    Returns None if version `instead_of`, which it was judged against, is no longer live.
    """
    root = models / name
    root.mkdir(parents=True, exist_ok=True)
    for file in folder.iterdir():
        flush(file)
    with lock(root):
        history = History.read(root)
        if history.live != instead_of:
            return None
        number = history.issued + 1
        shutil.rmtree(root / str(number), ignore_errors=True)
        folder.rename(root / str(number))
        versions = [*history.versions, (number, _original_digest(models, name))][-KEPT:]
        History(versions, number).write(root)
        prune(root)
    return number


def prune(root: Path) -> None:
    """Delete the versions that are no longer listed."""
    listed = dict(History.read(root).versions)
    for old in root.iterdir():
        if old.name.isdecimal() and int(old.name) not in listed:
            shutil.rmtree(old, ignore_errors=True)


def roll_back(models: Path, name: str) -> bool:
    """Make the version before the live one live. Returns False if the shipped one is live."""
    root = models / name
    if not root.is_dir():
        return False
    with lock(root):
        history = History.read(root)
        if history.live:
            replace(history, versions=history.versions[:-1]).write(root)
        return bool(history.live)


def settle(models: Path, name: str) -> None:
    """Note that the live version has been compared with the upgrade's model, and is no worse."""
    root = models / name
    with lock(root):
        history = History.read(root)
        if history.live:
            settled = (history.live, _original_digest(models, name))
            replace(history, versions=[*history.versions[:-1], settled]).write(root)


def reports_beside(models: Path) -> Path:
    """The folder that holds each model's latest retraining report, under the model's name."""
    return models.with_name("reports")


def _original_digest(models: Path, name: str) -> str:
    manifest = asdict(Manifest.read(find_original(name, models)))
    return hashlib.sha256(json.dumps(manifest).encode()).hexdigest()[:16]


def lock(root: Path) -> FileLock:
    return FileLock(root / ".lock")

"""Find the files in a folder of inputs."""

import os
from collections.abc import Iterator
from pathlib import Path


def files_under(path: str, _within: frozenset[str] = frozenset()) -> Iterator[str]:
    """A path itself or, if it is a folder, every file below it that isn't hidden, by name."""
    try:
        with os.scandir(path) as scan:
            entries = sorted(scan, key=lambda entry: entry.name)
    except OSError:
        # It is a file, or else whoever opens it can report what is wrong.
        yield path
        return
    folder = os.path.realpath(path)
    if folder in _within:
        return
    for entry in entries:
        if not entry.name.startswith(".") and not _would_block(Path(entry.path)):
            yield from files_under(entry.path, _within | {folder})


def _would_block(path: Path) -> bool:
    try:
        return path.is_fifo() or path.is_char_device()
    except OSError:
        return False

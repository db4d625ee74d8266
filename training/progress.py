"""How a long job tells whoever started it how far it is."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

Progress = Callable[[str, float], None]
"""Called with the name of a stage, and how much of it is done, from 0 to 1."""


def silent(stage: str, done: float) -> None:
    """Report to nobody."""


def track(items: Sequence[Item], stage: str, progress: Progress) -> Iterator[Item]:
    for count, item in enumerate(items):
        progress(stage, count / len(items))
        yield item
    progress(stage, 1)

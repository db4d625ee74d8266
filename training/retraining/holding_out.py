"""Which of the operator's and players' samples are kept from training, to judge by."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

FEWEST_FOR_A_NEW_LABEL = 10
_LOTS = 100
_HELD_OUT_LOTS = 20
_FEWEST_HELD_OUT = 5


class Lotted(Protocol):
    @property
    def lot(self) -> int:
        """It follows from the content, so every retraining agrees on it."""


Item = TypeVar("Item", bound=Lotted)


def split(
    items: Sequence[Item], *, new: bool, lots: int = _HELD_OUT_LOTS
) -> tuple[list[Item], list[Item]]:
    """One label's samples to train on, and those to hold out.

    No model has trained on a new label, so more of its samples may be held out if the lots give
    too few to judge it by.
    """
    ordered = sorted(items, key=lambda item: item.lot % _LOTS)
    count = sum(item.lot % _LOTS < lots for item in items)
    if new:
        count = max(count, _FEWEST_HELD_OUT)
    held_out = set(map(id, ordered[:count]))
    return [item for item in items if id(item) not in held_out], ordered[:count]

"""Tell whether a drawing is a near copy of one that a person made."""

from functools import cached_property

import numpy as np

from classifier import fingerprint, same_drawing
from classifier.ink.sheet import Sheet, draw_sheet
from classifier.landmarks import Vectors
from training.artist.studies import layout_of
from training.datasets.quickdraw import Drawings, Part

_SUSPECTS = 10


def indices_of(drawings: Drawings, label: int) -> list[int]:
    """In every part. A drawing that `Drawings.under` dropped is in none."""
    return list(
        np.flatnonzero((drawings.labels == label) & (drawings.lots < Part.TRAIN.value.stop))
    )


class Sources:
    """People's drawings of one word. Fingerprints are slow, so only the likeliest get one."""

    def __init__(self, drawings: Drawings, label: int) -> None:
        self._drawings = drawings
        self._indices = indices_of(drawings, label)
        self._fingerprints: dict[int, bytes] = {}

    def __len__(self) -> int:
        return len(self._indices)

    @cached_property
    def _layouts(self) -> Vectors:
        return np.stack([layout_of(self._sheet(index)) for index in self._indices])

    def has_twin_of(self, sheet: Sheet) -> bool:
        own = fingerprint(sheet)
        suspects = np.argsort(self._layouts @ layout_of(sheet))[::-1][:_SUSPECTS]
        return any(same_drawing(own, self._fingerprint(self._indices[at])) for at in suspects)

    def _fingerprint(self, index: int) -> bytes:
        if index not in self._fingerprints:
            self._fingerprints[index] = fingerprint(self._sheet(index))
        return self._fingerprints[index]

    def _sheet(self, index: int) -> Sheet:
        return draw_sheet(self._drawings.strokes(index))

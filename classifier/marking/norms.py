"""How people draw each word, as averages and percentiles. No one's drawing is in them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path

import numpy as np

from classifier.landmarks import Vectors
from classifier.marking.bulk import ASPECTS, wobble_excused
from classifier.marking.traits import Traits
from classifier.model_folder import Manifest

NORMS_FOLDER = "norms"
RUNGS = (0, 1, 2, 5, *range(10, 100, 10), 95, 98, 99, 100)
"""The percentiles that are kept."""

_NORMS_FILE = "norms.npz"
_HALVED = ("pose", "ink", "echoes")
"""These are nearly all of the file, so they are stored in 16 bits."""


class Mark(StrEnum):
    LIKENESS = "likeness"
    ORIGINALITY = "originality"
    TECHNIQUE = "technique"
    COMPLETENESS = "completeness"


@dataclass(frozen=True)
class Norm:
    """One word's. The first four are the means of those traits."""

    pose: Vectors
    ink: Vectors
    echoes: Vectors
    bulk: Vectors
    spreads: Vectors
    """Of each of the `distances`, so that all have an equal say."""
    bulk_weights: Vectors
    """They tell whole drawings of the word from parts."""
    ladders: Vectors
    """For each mark, its quantity at each of `RUNGS`."""

    def quantities(self, traits: Traits) -> list[float]:
        """What each mark measures. More is better."""
        strangeness = (self.distances(traits) / self.spreads).sum()
        steadiness = -traits.wobble.angle / wobble_excused(traits.bulk)
        wholeness = (traits.bulk - self.bulk) @ self.bulk_weights
        return [traits.log_odds, float(strangeness), steadiness, float(wholeness)]

    def distances(self, traits: Traits) -> Vectors:
        apart = traits.pose - self.pose, traits.ink - self.ink, traits.echoes - self.echoes
        return np.array([np.linalg.norm(difference) for difference in apart], np.float32)

    def marks(self, traits: Traits) -> dict[Mark, int]:
        """How many of a hundred drawings this one beats, from 0 to 99."""
        ranks = zip(Mark, self.quantities(traits), self.ladders, strict=True)
        return {
            mark: min(int(np.interp(value, ladder, RUNGS)), 99) for mark, value, ladder in ranks
        }

    def most_lacking(self, traits: Traits) -> str:
        """The one of `ASPECTS` that costs the most completeness."""
        gains = (traits.bulk - self.bulk) * self.bulk_weights
        return min(ASPECTS, key=lambda aspect: float(gains[ASPECTS[aspect]].sum()))


class Norms:
    def __init__(self, folder: Path) -> None:
        manifest = Manifest.read(folder)
        self.words = manifest.labels
        self.echoed: list[str] = manifest.input["echoed"]
        with np.load(folder / _NORMS_FILE) as saved:
            self._arrays = dict(saved)

    def of(self, word: str) -> Norm:
        """A word that wasn't surveyed gets the norm of all drawings together."""
        row = self.words.index(word) if word in self.words else -1
        return Norm(**{name: rows[row].astype(np.float32) for name, rows in self._arrays.items()})


def write_norms(folder: Path, norms: Sequence[Norm]) -> None:
    """One for each of the manifest's labels, and then that of all drawings."""
    arrays = {f.name: np.stack([getattr(norm, f.name) for norm in norms]) for f in fields(Norm)}
    arrays |= {name: arrays[name].astype(np.float16) for name in _HALVED}
    np.savez(folder / _NORMS_FILE, allow_pickle=False, **arrays)

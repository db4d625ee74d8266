"""The hat's own drawings of what a doodle seems to be, each the nearest to it in pose."""

import heapq
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from classifier.gallery import Gallery
from classifier.ink.sheet import Stroke, draw_sheet
from classifier.landmarks import Vectors
from classifier.pose import pose_of
from classifier.verdict import Verdict


@dataclass(frozen=True)
class Match:
    word: str
    strokes: list[Stroke]


def neat_matches(gallery: Gallery, verdict: Verdict, count: int) -> list[Match]:
    """One for each of the best guesses that the gallery has, best first."""
    if verdict.sheet is None:
        return []
    odds, pose = verdict.probabilities, pose_of(verdict.sheet)
    words = heapq.nlargest(count, filter(odds.__contains__, gallery.words), odds.__getitem__)
    return [Match(w, gallery.drawings(w)[(_poses(gallery, w) @ pose).argmax()]) for w in words]


@lru_cache(maxsize=64)
def _poses(gallery: Gallery, word: str) -> Vectors:
    """Cached, since a canvas asks for much the same words after every stroke."""
    return np.stack([pose_of(draw_sheet(drawing)) for drawing in gallery.drawings(word)])

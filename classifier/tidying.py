"""The hat's own drawings of what a doodle seems to be, each the nearest to it in pose."""

import heapq
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from classifier.gallery import Gallery
from classifier.ink.sheet import draw_sheet
from classifier.pose import pose_of
from classifier.verdict import Verdict


def neat_matches(gallery: Gallery, verdict: Verdict, count: int) -> dict[str, int]:
    """The best guesses that the gallery has, best first, each with the index of its drawing."""
    if verdict.sheet is None:
        return {}
    odds, pose = verdict.probabilities, pose_of(verdict.sheet)
    words = heapq.nlargest(count, filter(odds.__contains__, gallery.words), odds.__getitem__)
    return {word: int((_poses(gallery, word) @ pose).argmax()) for word in words}


@lru_cache(maxsize=256)
def _poses(gallery: Gallery, word: str) -> NDArray[np.float16]:
    """Cached, since a canvas asks for much the same words after every stroke."""
    return np.array([pose_of(draw_sheet(each)) for each in gallery.drawings(word)], np.float16)

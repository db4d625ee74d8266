"""Unfinished copies of a drawing, from which a word learns what makes it complete."""

from random import Random

import numpy as np

from classifier.ink.lines import evenly_spaced, first_points
from classifier.ink.sheet import Stroke

_STEP = 4


def part_of(strokes: list[Stroke], random: Random) -> list[Stroke]:
    """The pen stopped early, left strokes out, or kept to one side."""
    share, way = random.uniform(0.3, 0.75), random.random()
    if way < 0.55 and len(strokes) > 1:
        count = min(max(1, round(share * len(strokes))), len(strokes) - 1)
        return strokes[:count] if way < 0.4 else random.sample(strokes, count)
    even = [evenly_spaced(stroke, _STEP) for stroke in strokes]
    if way < 0.85:
        return first_points(even, share)
    return _one_side(even, random.randrange(2), random.choice((-1, 1)))


def _one_side(strokes: list[Stroke], axis: int, side: int) -> list[Stroke]:
    places = np.concatenate(strokes)[:, axis]
    middle, pieces = (places.min() + places.max()) / 2, []
    for stroke in strokes:
        kept = (stroke[:, axis] - middle) * side >= 0
        crossings = np.flatnonzero(np.diff(kept)) + 1
        pieces += np.split(stroke, crossings)[0 if kept[0] else 1 :: 2]
    return pieces

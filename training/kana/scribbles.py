"""What a player makes who isn't trying, of which the model must say that it is no character."""

from random import Random

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d

from classifier.ink.sheet import Stroke, draw_sheet
from classifier.kana.tile import Tile, tile_of_ink
from training.doodle.augment import nonsense_sheet

_PENS = (4, 4, 4, 10, 16, 24)
_BLOT = 120


def scribble(random: Generator) -> Tile:
    kind = random.random()
    if kind < 0.25:
        return tile_of_ink(nonsense_sheet(Random(int(random.integers(1 << 32)))))
    if kind < 0.45:
        # A few straight lines are how every character begins.
        lines = random.random((random.integers(1, 5), 2, 2), np.float32)
        return tile_of_ink(draw_sheet(list(lines), int(random.choice((*_PENS, _BLOT)))))
    strokes = [_wandering(random) for _ in range(random.choice((1, 1, 2, 3)))]
    stretch = np.exp(random.normal(0, 0.3, 2)).astype(np.float32)
    return tile_of_ink(draw_sheet([s * stretch for s in strokes], int(random.choice(_PENS))))


def _wandering(random: Generator) -> Stroke:
    """A random walk, and half of the time a hand that shakes to and fro along it."""
    steps = random.integers(40, 300)
    moves = gaussian_filter1d(random.normal(0, 1, (steps, 2)), random.uniform(0.7, 3), axis=0)
    path = np.cumsum(moves + random.normal(0, 0.08, 2), axis=0)
    path -= path.mean(axis=0)
    if random.random() < 0.5:
        turns = np.cumsum(random.uniform(0.4, 1.2, steps))
        reach = random.normal(0, 0.15 * np.ptp(path), (2, 2))
        path += np.stack([np.sin(turns), np.cos(turns)], axis=1) @ reach
    return np.asarray(path, np.float32)

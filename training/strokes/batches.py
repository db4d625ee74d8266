"""Endless training batches of tracks, some of them drawn as few people would."""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import Stroke
from classifier.track import simplified, to_tracks
from training.datasets.quickdraw import Drawings
from training.doodle.augment import in_one_line, nonsense, unfinished, warped
from training.doodle.batches import batches_of
from training.loop import Batch


def track_batches(drawings: Drawings, epoch: NDArray[np.intp], seed: int) -> Iterator[Batch]:
    random = Random(seed)

    def inputs(chosen: NDArray[np.intp], scribbles: int) -> NDArray[np.float32]:
        varied = [_varied(drawings.strokes(index), random) for index in chosen]
        return to_tracks(varied + [simplified(nonsense(random)) for _ in range(scribbles)])

    return batches_of(drawings, epoch, seed, inputs)


def reordered(strokes: list[Stroke], random: Random) -> list[Stroke]:
    """The same picture, with its lines in any order and either direction."""
    return [line[:: random.choice((1, -1))] for line in random.sample(strokes, len(strokes))]


def _varied(strokes: list[Stroke], random: Random) -> list[Stroke]:
    if random.random() < 0.05:
        strokes = unfinished(strokes, random)
    habit = random.random()
    if habit < 0.07:
        strokes = reordered(strokes, random)
    elif habit < 0.09:
        strokes = [line[::-1] for line in reversed(strokes)]
    if random.random() < 0.08:
        strokes = in_one_line(strokes, random)
    return warped(strokes, random, mirrored=0.08) if random.random() < 0.6 else strokes

"""Have the generator draw, many drawings at a time."""

from functools import partial

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from classifier.ink.sheet import Stroke
from training.artist.moves import AT_REST, Moves, Pen, situations, strokes_of
from training.artist.network import Generator, Memory
from training.artist.studies import MOST_POINTS

_TEMPERATURES = (0.35, 0.5, 1)
"""For each `Pen`. Cool lines are steady, but cool jumps go back to the same place for ever."""
_PEN_TEMPERATURE = 0.8
_HURRY = 4
"""Added to the logit of resting, times the log of the moves made over those expected."""
_SMALLEST_BATCH = 16


class Sampler:
    def __init__(self, generator: Generator, seed: int) -> None:
        self._generator = generator
        self._random = np.random.default_rng(seed)
        self._step = tf.function(self._next_moves, reduce_retracing=True)

    def draw(self, subjects: NDArray[np.int32]) -> list[list[Stroke]]:
        """An attempt at each row of (word, pose, moves expected). An endless one has no strokes."""
        attempts: list[list[Stroke]] = [[] for _ in subjects]
        rows, going = np.arange(len(subjects)), np.ones(len(subjects), bool)
        moves: Moves = np.tile(np.array(AT_REST, np.int32), (len(subjects), 1, 1))
        memories: list[Memory] | None = None
        while going.any() and moves.shape[1] <= MOST_POINTS + 1:
            # TensorFlow compiles its kernels anew for each size of batch, so there are few sizes.
            if going.sum() <= (size := len(rows) * 2 // 3) >= _SMALLEST_BATCH:
                kept = np.argsort(~going)[:size]
                rows, going, moves = rows[kept], going[kept], moves[kept]
                memories = tf.nest.map_structure(partial(tf.gather, indices=kept), memories)
            luck = self._random.random((3, len(rows), 1), np.float32)
            hurry = _HURRY * np.log(moves.shape[1] / subjects[rows, 2:], dtype=np.float32)
            now = situations(moves)[:, -1:]
            made, memories = self._step(subjects[rows], now, memories, hurry, luck)
            ending = going & (made.numpy()[:, 0] == Pen.REST)
            for row, drawing in zip(rows[ending], moves[ending, 1:], strict=True):
                attempts[row] = strokes_of(drawing) if len(drawing) else []
            moves, going = np.hstack([moves, made.numpy()[:, None]]), going & ~ending
        return attempts

    def _next_moves(
        self,
        subjects: tf.Tensor,
        situations: tf.Tensor,
        memories: list[Memory] | None,
        hurry: tf.Tensor,
        luck: tf.Tensor,
    ) -> tuple[tf.Tensor, list[Memory]]:
        state, memories = self._generator.consider(subjects, situations, memories)
        urge = hurry * tf.one_hot(Pen.REST.value, len(Pen))
        pens = _pick(self._generator.pen(state) / _PEN_TEMPERATURE + urge, luck[0])
        temperatures = tf.gather(_TEMPERATURES, pens)[:, None]
        state, logits = self._generator.x(state, situations[:, 0], pens)
        xs = _pick(logits / temperatures, luck[1])
        ys = _pick(self._generator.y(state, situations[:, 0], xs) / temperatures, luck[2])
        return tf.stack([pens, xs, ys], axis=1), memories


def _pick(logits: tf.Tensor, luck: tf.Tensor) -> tf.Tensor:
    below = tf.cumsum(tf.nn.softmax(logits), axis=1)[:, :-1] < luck
    return tf.reduce_sum(tf.cast(below, tf.int32), axis=1)

"""Have the generator draw, many drawings at a time."""

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from classifier.ink.sheet import Stroke
from training.artist.moves import AT_REST, Moves, Pen, situations, strokes_of
from training.artist.network import Generator, Memory
from training.artist.studies import MOST_POINTS

_TEMPERATURE = 0.55
"""Cool enough for a steady hand."""
_PEN_TEMPERATURE = 0.7


class Sampler:
    def __init__(self, generator: Generator, seed: int) -> None:
        self._generator = generator
        self._random = np.random.default_rng(seed)
        self._step = tf.function(self._next_moves, reduce_retracing=True)

    def draw(self, subjects: NDArray[np.int32]) -> list[list[Stroke]]:
        """An attempt at each row of (word, pose). One that never ends has no strokes."""
        attempts: list[list[Stroke]] = [[] for _ in subjects]
        rows = going = np.arange(len(subjects))
        moves: Moves = np.tile(np.array(AT_REST, np.int32), (len(subjects), 1, 1))
        memories: list[Memory] | None = None
        while len(going) and moves.shape[1] <= MOST_POINTS + 1:
            rows, moves = rows[going], moves[going]
            luck = self._random.random((3, len(rows), 1), np.float32)
            now = situations(moves)[:, -1:]
            made, memories = self._step(subjects[rows], now, memories, going, luck)
            resting = made.numpy()[:, 0] == Pen.REST
            for row, drawing in zip(rows[resting], moves[resting, 1:], strict=True):
                attempts[row] = strokes_of(drawing) if len(drawing) else []
            moves, going = np.hstack([moves, made.numpy()[:, None]]), np.flatnonzero(~resting)
        return attempts

    def _next_moves(
        self,
        subjects: tf.Tensor,
        situations: tf.Tensor,
        memories: list[Memory] | None,
        going: tf.Tensor,
        luck: tf.Tensor,
    ) -> tuple[tf.Tensor, list[Memory]]:
        if memories:
            memories = tf.nest.map_structure(lambda memory: tf.gather(memory, going), memories)
        state, memories = self._generator.consider(subjects, situations, memories)
        pens = _pick(self._generator.pen(state) / _PEN_TEMPERATURE, luck[0])
        state, logits = self._generator.x(state, situations[:, 0], pens)
        xs = _pick(logits / _TEMPERATURE, luck[1])
        ys = _pick(self._generator.y(state, situations[:, 0], xs) / _TEMPERATURE, luck[2])
        return tf.stack([pens, xs, ys], axis=1), memories


def _pick(logits: tf.Tensor, luck: tf.Tensor) -> tf.Tensor:
    below = tf.cumsum(tf.nn.softmax(logits), axis=1)[:, :-1] < luck
    return tf.reduce_sum(tf.cast(below, tf.int32), axis=1)

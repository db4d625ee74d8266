"""The generator: a causal transformer with one position for each move of the pen.

A move's pen, x and y are chosen in turn by a small head, which costs a third of what three
positions would. Places go in and come out as waves, so what is learned of one cell carries over
to its neighbours.
"""

import keras
import numpy as np
import tensorflow as tf

from training.artist.moves import GRID, Pen
from training.artist.studies import POSES

_WIDTH = 192
_DEPTH = 5
_HEADS = 4
_FREQUENCIES = 2 * np.pi / np.geomspace(3 * GRID, 2.6, 16)
_ANGLES = np.arange(-GRID, GRID)[:, None] * _FREQUENCIES
_WAVES = np.hstack([np.cos(_ANGLES), np.sin(_ANGLES)]).astype(np.float32)
_MOST_COUNTED = 23
_RECENCY = np.array([0.5, 0.12, 0.02, 0], np.float32)[:, None, None]
"""How much less each head attends to a move for every move since."""
_WORD_GAIN = 4
"""A word is in few batches, so its own weights must learn faster than the shared ones."""
_NEVER = -1e4

Memory = tuple[tf.Tensor, tf.Tensor]
"""One layer's keys and values for the moves so far."""


class Generator(keras.Model):
    def __init__(self, words: int, precision: str) -> None:
        super().__init__(dtype=precision)
        self._words = words
        self._subject = _dense(_WIDTH, "subject", precision, zero=True)
        self._situation = _dense(_WIDTH, "situation", precision)
        self._blocks = [Block(precision) for _ in range(_DEPTH)]
        self._pen = _dense(len(Pen), "pen", precision, zero=True)
        self._across, self._down = Axis(precision), Axis(precision)
        self(np.zeros((1, 1, 13), np.int32))

    def call(self, rows: tf.Tensor) -> tf.Tensor:
        """Logits of the next pen, x and y, for rows as `batch_of` makes them."""
        situations = tf.reshape(rows[..., 4:], (-1, 9))
        pens, xs = tf.reshape(rows[..., 2], (-1,)), tf.reshape(rows[..., 3], (-1,))
        state, _ = self.consider(rows[:, 0, :2], rows[..., 4:])
        pen = tf.pad(self.pen(state), [[0, 0], [0, GRID - len(Pen)]], constant_values=_NEVER)
        state, x = self.x(state, situations, pens)
        logits = tf.stack([pen, x, self.y(state, situations, xs)], axis=1)
        return tf.reshape(logits, (tf.shape(rows)[0], -1, 3, GRID))

    def consider(
        self, subjects: tf.Tensor, situations: tf.Tensor, memories: list[Memory] | None = None
    ) -> tuple[tf.Tensor, list[Memory]]:
        """A row of state for each situation. With `memories`, these follow the ones remembered."""
        dtype = self.compute_dtype
        word = _WORD_GAIN * tf.one_hot(subjects[:, 0], self._words, dtype=dtype)
        pose = tf.one_hot(subjects[:, 0] * POSES + subjects[:, 1], self._words * POSES, dtype=dtype)
        subject = self._subject(tf.concat([word, _WORD_GAIN * pose], axis=1))
        length = tf.shape(situations)[1]
        state = self._situation(_features(tf.reshape(situations, (-1, 9)), dtype))
        state += _for_each_move(subject, length)

        order = tf.range(length + (tf.shape(memories[0][0])[2] if memories else 0))
        ago = tf.cast(order[-length:, None] - order, tf.float32)
        bias = tf.cast(tf.where(ago < 0, _NEVER, -ago * _RECENCY), dtype)
        remembered = []
        for depth, block in enumerate(self._blocks):
            state, memory = block(state, word, bias, memory=memories[depth] if memories else None)
            remembered.append(memory)
        return _normalised(state), remembered

    def pen(self, state: tf.Tensor) -> tf.Tensor:
        return tf.cast(self._pen(state), tf.float32)

    def x(
        self, state: tf.Tensor, situations: tf.Tensor, pens: tf.Tensor
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """Also returns the state that `y` goes on from."""
        known = tf.one_hot(pens, len(Pen), dtype=state.dtype)
        state, logits = self._across(state, known, situations[:, 1], situations[:, 5])
        return state, logits

    def y(self, state: tf.Tensor, situations: tf.Tensor, xs: tf.Tensor) -> tf.Tensor:
        offsets = tf.stack([xs, xs - situations[:, 1], xs - situations[:, 5]], axis=1)
        known = _waves(offsets, state.dtype)
        return self._down(state, known, situations[:, 2], situations[:, 6])[1]


class Block(keras.layers.Layer):
    def __init__(self, precision: str) -> None:
        super().__init__(dtype=precision)
        self._projections = [_dense(_WIDTH, f"hidden_{use}", precision) for use in "qkv"]
        self._attended = _dense(_WIDTH, "hidden_attended", precision, zero=True)
        self._wide = _dense(4 * _WIDTH, "hidden_wide", precision)
        self._narrow = _dense(_WIDTH, "hidden_narrow", precision, zero=True)
        # Each word wakes neurons of its own, which is room for every word at almost no cost.
        self._word = _dense(4 * _WIDTH, "word", precision, zero=True)

    def call(
        self, state: tf.Tensor, word: tf.Tensor, bias: tf.Tensor, memory: Memory | None
    ) -> tuple[tf.Tensor, Memory]:
        length, size = tf.shape(bias)[1], _WIDTH // _HEADS
        normal = _normalised(state)
        queries, keys, values = (
            tf.transpose(tf.reshape(project(normal), (-1, length, _HEADS, size)), (0, 2, 1, 3))
            for project in self._projections
        )
        if memory:
            keys, values = tf.concat([memory[0], keys], 2), tf.concat([memory[1], values], 2)
        attention = tf.nn.softmax(tf.matmul(queries, keys, transpose_b=True) * size**-0.5 + bias)
        attended = tf.transpose(attention @ values, (0, 2, 1, 3))
        state += self._attended(tf.reshape(attended, (-1, _WIDTH)))
        wide = self._wide(_normalised(state)) + _for_each_move(self._word(word), length)
        return state + self._narrow(tf.nn.relu(wide)), (keys, values)


class Axis(keras.layers.Layer):
    """Scores the cells of one axis by waves from three origins: the edge, the pen and the
    stroke's start. The last is what closes a loop."""

    def __init__(self, precision: str) -> None:
        super().__init__(dtype=precision)
        self._wide = _dense(2 * _WIDTH, "hidden_wide", precision)
        self._narrow = _dense(_WIDTH, "hidden_narrow", precision, zero=True)
        self._amplitudes = _dense(3 * _WAVES.shape[1], "amplitudes", precision, zero=True)

    def call(
        self, state: tf.Tensor, known: tf.Tensor, pen: tf.Tensor, start: tf.Tensor
    ) -> tuple[tf.Tensor, tf.Tensor]:
        state += self._narrow(tf.nn.relu(self._wide(tf.concat([state, known], axis=1))))
        even, odd = tf.split(tf.cast(self._amplitudes(state), tf.float32), 2, axis=1)
        origins = tf.stack([tf.zeros_like(pen), pen, start], axis=1) + GRID
        cos, sin = (
            tf.reshape(tf.gather(half, origins), tf.shape(even)) for half in np.hsplit(_WAVES, 2)
        )
        shifted = tf.concat([even * cos - odd * sin, even * sin + odd * cos], axis=1)
        basis = np.vstack([np.tile(half.T, (3, 1)) for half in np.hsplit(_WAVES[GRID:], 2)])
        return state, shifted @ (basis / 8)


def _dense(units: int, name: str, precision: str, zero: bool = False) -> keras.layers.Dense:
    start = "zeros" if zero else "lecun_normal"
    return keras.layers.Dense(
        units, use_bias=False, kernel_initializer=start, name=name, dtype=precision
    )


def _features(situations: tf.Tensor, dtype: str) -> tf.Tensor:
    pen, x, y, across, down, start_x, start_y, strokes, since = tf.unstack(situations, axis=1)
    turn = tf.atan2(tf.cast(down, tf.float32), tf.cast(across, tf.float32))[:, None] * [1, 2, 3, 4]
    return tf.concat(
        [
            _waves(tf.stack([x, y, across, down, x - start_x, y - start_y], axis=1), dtype),
            tf.cast(tf.concat([tf.cos(turn), tf.sin(turn)], axis=1), dtype),
            3 * tf.one_hot(pen, len(Pen), dtype=dtype),
            *(
                2 * tf.one_hot(tf.minimum(count, _MOST_COUNTED), _MOST_COUNTED + 1, dtype=dtype)
                for count in (strokes, since)
            ),
        ],
        axis=1,
    )


def _waves(offsets: tf.Tensor, dtype: str) -> tf.Tensor:
    waves = tf.gather(tf.cast(_WAVES, dtype), offsets + GRID)
    return tf.reshape(waves, (-1, offsets.shape[1] * _WAVES.shape[1]))


def _for_each_move(of_drawings: tf.Tensor, length: tf.Tensor) -> tf.Tensor:
    """Repeat each row. On a CPU, a product with ones does so faster than broadcasting."""
    ones = tf.ones((tf.shape(of_drawings)[0], length, 1), of_drawings.dtype)
    return tf.reshape(ones @ of_drawings[:, None], (-1, of_drawings.shape[1]))


def _normalised(state: tf.Tensor) -> tf.Tensor:
    return state * tf.math.rsqrt(tf.reduce_mean(tf.square(state), axis=1, keepdims=True) + 1e-5)

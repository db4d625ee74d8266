"""A small residual CNN over a 28 px tile."""

import keras
from keras import layers

from classifier.kana.letters import KANA
from classifier.kana.tile import TILE_SIDE
from training.doodle.network import convolve, residual

OUTPUTS = len(KANA) + 1
"""The last is for whatever is none of the ten."""
_STEM = 48
_STAGES = (96, 160)
"""Widths at 7 and 4 px. They keep the whole model folder under 3 MB."""


def build_network(precision: str) -> keras.Model:
    """Build the network, which outputs logits."""
    keras.config.set_dtype_policy(precision)
    ink = keras.Input((TILE_SIDE, TILE_SIDE, 1))
    x = layers.ReLU()(convolve(ink, _STEM, size=5, stride=2))
    x = layers.ReLU()(convolve(x, _STEM))
    for width in _STAGES:
        x = residual(layers.ReLU()(convolve(x, width, stride=2)))
    features = layers.GlobalAveragePooling2D(name="features")(x)
    keras.config.set_dtype_policy("float32")
    return keras.Model(ink, layers.Dense(OUTPUTS, name="logits")(features))

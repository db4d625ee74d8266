"""A residual CNN along the pen's track, which also lays what it finds out on the page."""

import keras
from keras import layers, ops

from classifier.track import FEATURES, STEPS
from training.doodle.network import convolve, residual

_STRIDE = 4
_ALONG = (1, 3)
_CELLS = 5
_REACH = 1.7
"""How far from the middle the outer cells are centred, where the page's edge is at 2."""


class OntoPage(layers.Layer):
    """Adds each step's features to the nearest cells of a grid, whenever they were drawn."""

    def call(self, track: keras.KerasTensor, features: keras.KerasTensor) -> keras.KerasTensor:
        steps = STEPS // _STRIDE
        places = ops.mean(ops.reshape(track[..., :2], (-1, steps, _STRIDE, 2)), axis=2)
        centres = ops.cast(ops.linspace(-_REACH, _REACH, _CELLS), places.dtype)
        spacing = 2 * _REACH / (_CELLS - 1)
        near = ops.relu(1 - ops.abs(places[..., None] - centres) / spacing)
        shares = ops.reshape(
            near[:, :, 0, None, :] * near[:, :, 1, :, None], (-1, steps, _CELLS**2)
        )
        cells = ops.matmul(ops.transpose(shares, (0, 2, 1)), features[:, 0])
        return ops.reshape(cells, (-1, _CELLS, _CELLS, features.shape[-1]))


def build_network(label_count: int, precision: str) -> keras.Model:
    """Build the network, which outputs logits."""
    keras.config.set_dtype_policy(precision)
    track = keras.Input((STEPS, FEATURES))
    x = layers.Reshape((1, STEPS, FEATURES))(track)
    x = layers.ReLU()(convolve(x, 128, (1, 2 * _STRIDE), (1, _STRIDE)))
    x = residual(residual(x, _ALONG), _ALONG)

    layout = OntoPage()(track, x)
    for _ in range(2):
        layout = layers.ReLU()(convolve(layout, 256, padding="valid"))

    x = residual(layers.ReLU()(convolve(x, 192, _ALONG, (1, 2))), _ALONG)
    x = residual(layers.ReLU()(convolve(x, 256, _ALONG, (1, 2)) + layout), _ALONG)
    features = layers.GlobalAveragePooling2D()(layers.ReLU()(convolve(x, 768, size=1)))
    keras.config.set_dtype_policy("float32")
    return keras.Model(track, layers.Dense(label_count, name="logits")(features))

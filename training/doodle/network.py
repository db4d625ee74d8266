"""A residual CNN over a 64 px sheet.

It uses only plain convolutions, and most of them at low resolution, because those are
what a CPU trains at close to its peak rate.
"""

import keras
import tensorflow as tf
from keras import layers

from classifier.ink.sheet import TENSOR_SIDE

_STAGES = ((48, 1), (128, 1), (256, 2))
"""Width and number of residual blocks, at 16, 8 and 4 px."""
_FEATURES = 768

Pair = int | tuple[int, int]


class FusedBatchNorm(layers.BatchNormalization):
    """Batch normalisation as one kernel. Keras's own takes several passes over memory."""

    def call(self, inputs: tf.Tensor, training: bool = False) -> tf.Tensor:
        if not training:
            return super().call(inputs, training=False)
        outputs, mean, variance = tf.compat.v1.nn.fused_batch_norm(
            inputs, self.gamma.value, self.beta.value, epsilon=self.epsilon
        )
        for moving, now in ((self.moving_mean, mean), (self.moving_variance, variance)):
            moving.assign(moving.value * self.momentum + now * (1 - self.momentum))
        return outputs


def build_network(label_count: int, precision: str) -> keras.Model:
    """Build the network, which outputs logits."""
    keras.config.set_dtype_policy(precision)
    ink = keras.Input((TENSOR_SIDE, TENSOR_SIDE, 1))
    x = ink
    for stage, (width, blocks) in enumerate(_STAGES):
        size, stride = (3, 2) if stage else (8, 4)
        x = layers.ReLU()(convolve(x, width, size, stride))
        for _ in range(blocks):
            x = residual(x)
    x = layers.ReLU()(convolve(x, _FEATURES, size=1))
    features = layers.GlobalAveragePooling2D(name="features")(x)
    keras.config.set_dtype_policy("float32")
    return keras.Model(ink, layers.Dense(label_count, name="logits")(features))


def residual(x: keras.KerasTensor, size: Pair = 3) -> keras.KerasTensor:
    inner = layers.ReLU()(convolve(x, x.shape[-1], size))
    return layers.ReLU()(x + convolve(inner, x.shape[-1], size, gain=0.3))


def convolve(
    x: keras.KerasTensor,
    width: int,
    size: Pair = 3,
    stride: Pair = 1,
    gain: float = 1.0,
    padding: str = "same",
) -> keras.KerasTensor:
    x = layers.Conv2D(width, size, stride, padding=padding, use_bias=False)(x)
    return FusedBatchNorm(momentum=0.95, gamma_initializer=keras.initializers.Constant(gain))(x)

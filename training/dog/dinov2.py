"""DINOv2-Small in Keras, for pictures of one size. Layers carry the published names."""

import keras
from keras import layers, ops

from training.dog.backbone import Norm, standardised

PATCH_SIDE = 14
_WIDTH = 384
_HEADS = 6
_BLOCKS = 12


class Tokens(layers.Layer):
    """Patches in a row behind the class token, each with its place added."""

    def build(self, shape: tuple[int, ...]) -> None:
        self.places = self.add_weight((1, 1 + shape[1] * shape[2], _WIDTH), "zeros")

    def call(self, patches: keras.KerasTensor) -> keras.KerasTensor:
        row = ops.reshape(patches, (1, -1, _WIDTH))
        return ops.pad(row, ((0, 0), (1, 0), (0, 0))) + self.places


def build_dinov2(side: int) -> keras.Model:
    """RGB from 0 to 1 in, one picture at a time. Out, the class token."""
    pixels = keras.Input(batch_shape=(1, side, side, 3))
    name = "embeddings.patch_embeddings.projection"
    x = Tokens()(layers.Conv2D(_WIDTH, PATCH_SIDE, PATCH_SIDE, name=name)(standardised(pixels)))
    for block in range(_BLOCKS):
        name = f"encoder.layer.{block}"
        x = x + _attention(Norm(f"{name}.norm1")(x), f"{name}.attention")
        wide = layers.Dense(4 * _WIDTH, "gelu", name=f"{name}.mlp.fc1")(Norm(f"{name}.norm2")(x))
        x = x + layers.Dense(_WIDTH, name=f"{name}.mlp.fc2")(wide)
    return keras.Model(pixels, Norm("layernorm")(x)[:, 0])


def _attention(x: keras.KerasTensor, name: str) -> keras.KerasTensor:
    """Keras's own layer converts to products that LiteRT cannot run in int8."""
    depth = _WIDTH // _HEADS

    def heads(part: str, *order: int) -> keras.KerasTensor:
        projected = layers.Dense(_WIDTH, name=f"{name}.attention.{part}")(x)
        return ops.transpose(ops.reshape(projected, (1, -1, _HEADS, depth)), (0, 2, *order))

    shares = ops.softmax(ops.matmul(heads("query", 1, 3) * depth**-0.5, heads("key", 3, 1)))
    mixed = ops.transpose(ops.matmul(shares, heads("value", 1, 3)), (0, 2, 1, 3))
    return layers.Dense(_WIDTH, name=f"{name}.output.dense")(ops.reshape(mixed, x.shape))

"""ConvNeXt-Tiny in Keras, up to its last feature map. Layers carry timm's names."""

import keras
from keras import layers, ops

KERNEL_PARTS = (
    (range(0, 7, 1), range(1, 7, 2)),
    (range(1, 6, 1), range(0, 7, 2)),
    (range(0, 7, 6), range(0, 7, 2)),
)
"""Rows and columns that together hold each tap of a 7x7 depthwise kernel once. LiteRT has quick
kernels only for 25 taps and for 9, so the parts are run apart and summed."""

_STAGES = ((96, 3), (192, 3), (384, 9), (768, 3))
"""The width and the number of blocks of each stage."""
_MEAN = (0.485, 0.456, 0.406)
_DEVIATION = (0.229, 0.224, 0.225)


class Norm(layers.LayerNormalization):
    """In fewer passes over the picture than Keras's own layer takes."""

    def __init__(self, name: str) -> None:
        super().__init__(epsilon=1e-6, name=name)

    def call(self, x: keras.KerasTensor) -> keras.KerasTensor:
        centred = x - ops.mean(x, axis=-1, keepdims=True)
        variance = ops.mean(centred * centred, axis=-1, keepdims=True)
        return centred * ops.rsqrt(variance + self.epsilon) * self.gamma + self.beta


def build_backbone(side: int) -> keras.Model:
    """RGB from 0 to 1 in. Out, for each 32 px cell: the last three blocks and the stage before."""
    pixels = keras.Input((side, side, 3))
    x = standardised(pixels)
    after_block = []
    for stage, (width, blocks) in enumerate(_STAGES):
        name = f"stages.{stage}"
        if stage == 0:
            x = Norm("stem.1")(layers.Conv2D(width, 4, strides=4, name="stem.0")(x))
        else:
            x = Norm(f"{name}.downsample.0")(x)
            x = layers.Conv2D(width, 2, strides=2, name=f"{name}.downsample.1")(x)
        for block in range(blocks):
            x = x + _block(x, width, f"{name}.blocks.{block}")
            after_block.append(x)
    *last_stage, stage_before = after_block[::-1][:4]
    depths = [*last_stage, layers.AveragePooling2D(2)(stage_before)]
    return keras.Model(pixels, layers.Concatenate()(depths))


def _block(x: keras.KerasTensor, width: int, name: str) -> keras.KerasTensor:
    first, second, third = (
        layers.DepthwiseConv2D(
            (len(rows), len(columns)),
            dilation_rate=(rows.step, columns.step),
            padding="same",
            name=f"{name}.conv_dw.{part}",
        )(x)
        for part, (rows, columns) in enumerate(KERNEL_PARTS)
    )
    x = Norm(f"{name}.norm")(first + second + third)
    x = layers.Dense(4 * width, activation="gelu", name=f"{name}.mlp.fc1")(x)
    return layers.Dense(width, name=f"{name}.mlp.fc2")(x)


def standardised(pixels: keras.KerasTensor) -> keras.KerasTensor:
    """By the colours of ImageNet."""
    return layers.Normalization(mean=_MEAN, variance=[d * d for d in _DEVIATION])(pixels)

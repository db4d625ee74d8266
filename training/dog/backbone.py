"""ConvNeXt-Tiny in Keras, up to its last feature map. Layers carry timm's names."""

import keras
from keras import layers

REACHES = (1, 2, 3)
"""Each 7x7 depthwise kernel is run as three of 3x7, whose rows lie this far apart. LiteRT's quick
kernels stop at 25 taps, and the sum is the same."""

_STAGES = ((96, 3), (192, 3), (384, 9), (768, 3))
"""The width and the number of blocks of each stage."""
_MEAN = (0.485, 0.456, 0.406)
_DEVIATION = (0.229, 0.224, 0.225)


def build_backbone(side: int) -> keras.Model:
    """RGB from 0 to 1 in. Out, for each 32 px cell: the last three blocks and the stage before."""
    pixels = keras.Input((side, side, 3))
    x = layers.Normalization(mean=_MEAN, variance=[d * d for d in _DEVIATION])(pixels)
    after_block = []
    for stage, (width, blocks) in enumerate(_STAGES):
        name = f"stages.{stage}"
        if stage == 0:
            x = _norm("stem.1")(layers.Conv2D(width, 4, strides=4, name="stem.0")(x))
        else:
            x = _norm(f"{name}.downsample.0")(x)
            x = layers.Conv2D(width, 2, strides=2, name=f"{name}.downsample.1")(x)
        for block in range(blocks):
            x = x + _block(x, width, f"{name}.blocks.{block}")
            after_block.append(x)
    *last_stage, stage_before = after_block[::-1][:4]
    depths = [*last_stage, layers.AveragePooling2D(2)(stage_before)]
    return keras.Model(pixels, layers.Concatenate()(depths))


def _block(x: keras.KerasTensor, width: int, name: str) -> keras.KerasTensor:
    near, middle, far = (
        layers.DepthwiseConv2D(
            (3, 7), dilation_rate=(reach, 1), padding="same", name=f"{name}.conv_dw.{reach}"
        )(x)
        for reach in REACHES
    )
    x = _norm(f"{name}.norm")(near + middle + far)
    x = layers.Dense(4 * width, activation="gelu", name=f"{name}.mlp.fc1")(x)
    return layers.Dense(width, name=f"{name}.mlp.fc2")(x)


def _norm(name: str) -> keras.Layer:
    return layers.LayerNormalization(epsilon=1e-6, name=name)

"""Move timm's PyTorch weights into the Keras backbone, and write it for LiteRT."""

from collections.abc import Mapping
from pathlib import Path

import keras
import numpy as np
from keras import layers
from safetensors.numpy import load_file

from classifier.model_folder import NETWORK_FILE
from classifier.photo.backbone import IMAGENET_HEAD_FILE
from training.dog.backbone import build_backbone
from training.export import to_litert

_SIDE = 224
"""Only the converter's example: the network is convolutional, and is resized to each picture."""
_KERNEL_AXES = {
    layers.Conv2D: (2, 3, 1, 0),
    layers.DepthwiseConv2D: (2, 3, 0, 1),
    layers.Dense: (1, 0),
    layers.LayerNormalization: (0,),
}


def convert(published: Path, folder: Path) -> None:
    """The ImageNet head is kept apart, so that it can be run on any part of a picture."""
    weights = load_file(published)
    model = build_backbone(_SIDE)
    load_timm_weights(model, weights)
    (folder / NETWORK_FILE).write_bytes(to_litert(model))
    np.savez(
        folder / IMAGENET_HEAD_FILE,
        scale=weights["head.norm.weight"],
        shift=weights["head.norm.bias"],
        kernel=weights["head.fc.weight"].T,
        bias=weights["head.fc.bias"],
    )


def load_timm_weights(model: keras.Model, weights: Mapping[str, np.ndarray]) -> None:
    for layer in model.layers:
        if axes := _KERNEL_AXES.get(type(layer)):
            kernel = weights[f"{layer.name}.weight"].transpose(axes)
            bias = weights[f"{layer.name}.bias"]
            if layer.name.endswith("mlp.fc2"):
                # A block ends by scaling each channel, which its last layer can do for nothing.
                scale = weights[layer.name.replace("mlp.fc2", "gamma")]
                kernel, bias = kernel * scale, bias * scale
            layer.set_weights([kernel, bias])

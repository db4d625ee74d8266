"""Move timm's PyTorch weights into the Keras backbone, and write it for LiteRT."""

from collections.abc import Mapping
from pathlib import Path

import keras
import numpy as np
from keras import layers
from safetensors.numpy import load_file
from tensorflow.lite.python import schema_py_generated as schema
from tensorflow.lite.tools import flatbuffer_utils

from classifier.model_folder import NETWORK_FILE
from classifier.photo.backbone import IMAGENET_FILE
from training.dog.backbone import REACHES, build_backbone
from training.export import to_litert

Weights = Mapping[str, np.ndarray]

_SIDE = 224
"""Only the converter's example: the network is convolutional, and is resized to each picture."""
_KERNEL_AXES = {
    layers.Conv2D: (2, 3, 1, 0),
    layers.Dense: (1, 0),
    layers.LayerNormalization: (0,),
}


def convert(published: Path, folder: Path) -> None:
    """The ImageNet head is kept apart, so that it can be run on any part of a picture."""
    weights = load_file(published)
    model = build_backbone(_SIDE)
    load_timm_weights(model, weights)
    (folder / NETWORK_FILE).write_bytes(_with_float_depthwise(to_litert(model)))
    kernel = weights["head.fc.weight"].T
    np.savez(
        folder / IMAGENET_FILE,
        kernel=kernel * weights["head.norm.weight"][:, None],
        bias=weights["head.norm.bias"] @ kernel + weights["head.fc.bias"],
    )


def load_timm_weights(model: keras.Model, weights: Weights) -> None:
    for layer in model.layers:
        if isinstance(layer, layers.DepthwiseConv2D):
            layer.set_weights(_rows_of_depthwise(layer.name, weights))
        elif axes := _KERNEL_AXES.get(type(layer)):
            kernel = weights[f"{layer.name}.weight"].transpose(axes)
            bias = weights[f"{layer.name}.bias"]
            if layer.name.endswith("mlp.fc2"):
                # A block ends by scaling each channel, which its last layer can do for nothing.
                scale = weights[layer.name.replace("mlp.fc2", "gamma")]
                kernel, bias = kernel * scale, bias * scale
            layer.set_weights([kernel, bias])


def _rows_of_depthwise(name: str, weights: Weights) -> list[np.ndarray]:
    """One part's rows. Only the nearest part has the middle row and the bias."""
    whole, _, suffix = name.rpartition(".")
    reach = int(suffix)
    kernel = weights[f"{whole}.weight"].transpose(2, 3, 0, 1)[[3 - reach, 3, 3 + reach]]
    nearest = reach == REACHES[0]
    kernel[1] *= nearest
    return [kernel, weights[f"{whole}.bias"] * nearest]


def _with_float_depthwise(converted: bytes) -> bytes:
    """In int8 these layers round their inputs too, which is slow and doubles the error."""
    model = flatbuffer_utils.convert_bytearray_to_object(converted)
    [graph] = model.subgraphs
    for operator in graph.operators:
        code = model.operatorCodes[operator.opcodeIndex].builtinCode
        if code == schema.BuiltinOperator.DEPTHWISE_CONV_2D:
            kernel = graph.tensors[operator.inputs[1]]
            buffer = model.buffers[kernel.buffer]
            floats = buffer.data.view(np.int8).reshape(kernel.shape) * kernel.quantization.scale
            buffer.data = floats.astype("<f4").ravel().view(np.uint8)
            kernel.type, kernel.quantization = schema.TensorType.FLOAT32, None
    return bytes(flatbuffer_utils.convert_object_to_bytearray(model))

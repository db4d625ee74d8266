"""Move published PyTorch weights into the Keras networks, and write those for LiteRT."""

import math
import re
from collections.abc import Mapping
from pathlib import Path

import cv2
import keras
import numpy as np
from keras import layers
from safetensors.numpy import load_file
from tensorflow.lite.python import schema_py_generated as schema
from tensorflow.lite.tools import flatbuffer_utils

from classifier.model_folder import NETWORK_FILE
from classifier.photo.backbone import IMAGENET_FILE
from classifier.photo.expert import SIDE as EXPERT_SIDE
from training.dog.backbone import KERNEL_PARTS, Norm, build_backbone
from training.dog.dinov2 import PATCH_SIDE, Tokens, build_dinov2
from training.export import to_litert

Weights = Mapping[str, np.ndarray]

_SIDE = 224
"""Only the converter's example: the network is convolutional, and is resized to each picture."""
_KERNEL_AXES = {
    layers.Conv2D: (2, 3, 1, 0),
    layers.Dense: (1, 0),
    Norm: (0,),
}
_CHANNEL_SCALES = {
    r"(stages.*)mlp.fc2": r"\1gamma",
    r"(encoder.*)attention.output.dense": r"\1layer_scale1.lambda1",
    r"(encoder.*)mlp.fc2": r"\1layer_scale2.lambda1",
}
"""A block ends by scaling each channel, which its last layer can do for nothing."""


def convert_backbone(published: Path, folder: Path) -> None:
    """The ImageNet head is kept apart, so that it can be run on any part of a picture."""
    weights = load_file(published)
    model = build_backbone(_SIDE)
    _load_weights(model, weights)
    (folder / NETWORK_FILE).write_bytes(_with_float_depthwise(to_litert(model)))
    kernel = weights["head.fc.weight"].T
    np.savez(
        folder / IMAGENET_FILE,
        kernel=kernel * weights["head.norm.weight"][:, None],
        bias=weights["head.norm.bias"] @ kernel + weights["head.fc.bias"],
    )


def convert_expert(published: Path) -> bytes:
    model = build_dinov2(EXPERT_SIDE)
    _load_weights(model, load_file(published))
    return to_litert(model)


def _load_weights(model: keras.Model, weights: Weights) -> None:
    for layer in model.layers:
        if isinstance(layer, layers.DepthwiseConv2D):
            layer.set_weights(_part_of_depthwise(layer.name, weights))
        elif isinstance(layer, Tokens):
            layer.set_weights([_places(weights)])
        elif axes := _KERNEL_AXES.get(type(layer)):
            kernel = weights[f"{layer.name}.weight"].transpose(axes)
            bias = weights[f"{layer.name}.bias"]
            for pattern, scales in _CHANNEL_SCALES.items():
                if match := re.fullmatch(pattern, layer.name):
                    scale = weights[match.expand(scales)]
                    kernel, bias = kernel * scale, bias * scale
            layer.set_weights([kernel, bias])


def _places(weights: Weights) -> np.ndarray:
    """The class token and each patch's place, which were learned for a larger picture."""
    first, *places = weights["embeddings.position_embeddings"][0]
    learned, wanted = math.isqrt(len(places)), EXPERT_SIDE // PATCH_SIDE
    channels = [
        cv2.resize(channel.reshape(learned, -1), (wanted, wanted), interpolation=cv2.INTER_CUBIC)
        for channel in np.stack(places, axis=1)
    ]
    patches = np.stack(channels, axis=-1).reshape(wanted**2, -1)
    return np.vstack([first + weights["embeddings.cls_token"][0], patches])[None]


def _part_of_depthwise(name: str, weights: Weights) -> list[np.ndarray]:
    """Only the first part has the bias."""
    whole, _, part = name.rpartition(".")
    kernel = weights[f"{whole}.weight"].transpose(2, 3, 0, 1)[np.ix_(*KERNEL_PARTS[int(part)])]
    return [kernel, weights[f"{whole}.bias"] * (part == "0")]


def _with_float_depthwise(converted: bytes) -> bytes:
    """In int8 these layers round their inputs too, which is slow and doubles the error."""
    model = flatbuffer_utils.convert_bytearray_to_object(converted)
    [graph] = model.subgraphs
    for operator in graph.operators:
        code = model.operatorCodes[operator.opcodeIndex].builtinCode
        if code != schema.BuiltinOperator.DEPTHWISE_CONV_2D:
            continue
        # The converter leaves the smallest kernels as floats.
        if (kernel := graph.tensors[operator.inputs[1]]).type == schema.TensorType.INT8:
            buffer = model.buffers[kernel.buffer]
            floats = buffer.data.view(np.int8).reshape(kernel.shape) * kernel.quantization.scale
            buffer.data = floats.astype("<f4").ravel().view(np.uint8)
            kernel.type, kernel.quantization = schema.TensorType.FLOAT32, None
    return bytes(flatbuffer_utils.convert_object_to_bytearray(model))

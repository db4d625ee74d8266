"""The borrowed ImageNet network, which turns a picture into features."""

import math
from pathlib import Path
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from classifier.model_folder import MANIFEST_FILE, NETWORK_FILE
from classifier.network import Network

Floats = NDArray[np.float32]

BACKBONE_FOLDER = "convnext_tiny"
IMAGENET_HEAD_FILE = "imagenet_head.npz"
CELL_SIDE = 32
CELLS = 64
"""A picture is scaled to about this many cells, whatever its shape."""
_LONGEST_SIDE = 16


def is_installed(models: Path) -> bool:
    files = (MANIFEST_FILE, NETWORK_FILE, IMAGENET_HEAD_FILE)
    return all((models / BACKBONE_FOLDER / file).is_file() for file in files)


def to_tensor(picture: Image.Image) -> Floats:
    """The whole picture in nearly its own proportions, so that no part of a dog is cut off."""
    stretch = math.sqrt(max(picture.size) / min(picture.size))
    long = min(round(math.sqrt(CELLS) * stretch), _LONGEST_SIDE)
    short = CELLS // long
    columns, rows = (long, short) if picture.width > picture.height else (short, long)
    scaled = picture.resize((columns * CELL_SIDE, rows * CELL_SIDE), Image.Resampling.BICUBIC)
    return np.asarray(scaled, np.float32) / np.float32(255)


class _AnyShapeNetwork(Network):
    def __init__(self, file: Path) -> None:
        super().__init__(file)
        self._shape_lock = Lock()

    def __call__(self, tensor: Floats) -> Floats:
        with self._shape_lock:
            self._interpreter.resize_tensor_input(self._input, (1, *tensor.shape))
            self._interpreter.allocate_tensors()
            return super().__call__(tensor)


class Backbone:
    """Threads may share it."""

    def __init__(self, models: Path) -> None:
        folder = models / BACKBONE_FOLDER
        self._network = _AnyShapeNetwork(folder / NETWORK_FILE)
        with np.load(folder / IMAGENET_HEAD_FILE) as head:
            self._scale, self._shift = head["scale"], head["shift"]
            self._kernel, self._bias = head["kernel"], head["bias"]

    def cells(self, picture: Image.Image) -> Floats:
        """A grid of what each part of the picture shows, as (rows, columns, channels)."""
        return self._network(to_tensor(picture))

    def features(self, pooled: Floats) -> Floats:
        """Normalise an average of cells, as the ImageNet head expects."""
        centred = pooled - pooled.mean(axis=-1, keepdims=True)
        deviation = np.sqrt(centred.var(axis=-1, keepdims=True) + 1e-6)
        features: Floats = centred / deviation * self._scale + self._shift
        return features

    def imagenet_logits(self, features: Floats) -> Floats:
        logits: Floats = features @ self._kernel + self._bias
        return logits

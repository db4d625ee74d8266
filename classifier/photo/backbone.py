"""The borrowed ImageNet network, which turns a picture into features."""

import math
from pathlib import Path
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from classifier.model_folder import MANIFEST_FILE, NETWORK_FILE
from classifier.network import Network, softmax

Floats = NDArray[np.float32]

BACKBONE_FOLDER = "convnext_tiny"
IMAGENET_FILE = "imagenet.npz"
CELL_SIDE = 32
DEPTHS = (768, 768, 768, 384)
"""A cell's channels come from four depths, last first. The earlier ones keep what ImageNet's
classes have no use for, such as whether a person is there."""
LAST = slice(DEPTHS[0])
_LONGEST_SIDE = 16


def is_installed(models: Path) -> bool:
    files = (MANIFEST_FILE, NETWORK_FILE, IMAGENET_FILE)
    return all((models / BACKBONE_FOLDER / file).is_file() for file in files)


def to_tensor(picture: Image.Image, cells: int) -> Floats:
    """The whole picture in nearly its own proportions, so that no part of a dog is cut off."""
    stretch = math.sqrt(max(picture.size) / min(picture.size))
    long = min(round(math.sqrt(cells) * stretch), _LONGEST_SIDE)
    short = cells // long
    columns, rows = (long, short) if picture.width > picture.height else (short, long)
    scaled = picture.resize((columns * CELL_SIDE, rows * CELL_SIDE), Image.Resampling.BICUBIC)
    return np.asarray(scaled, np.float32) / np.float32(255)


def features_of(grid: Floats) -> Floats:
    """The average cell, with each depth normalised by itself."""
    depths = np.split(grid.mean(axis=(0, 1)), np.cumsum(DEPTHS[:-1]))
    return np.concatenate([normalised(depth) for depth in depths])


def normalised(channels: Floats) -> Floats:
    centred = channels - channels.mean(axis=-1, keepdims=True)
    scaled: Floats = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + 1e-6)
    return scaled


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
        with np.load(folder / IMAGENET_FILE) as head:
            self._kernel, self._bias = head["kernel"], head["bias"]

    def grid(self, picture: Image.Image, cells: int) -> Floats:
        """What each of at most `cells` parts of the picture shows, as (rows, columns, channels)."""
        return self._network(to_tensor(picture, cells))

    def imagenet(self, features: Floats) -> Floats:
        """The probabilities of ImageNet's classes, for a picture's features or for each cell."""
        return softmax(normalised(features[..., LAST]) @ self._kernel + self._bias)

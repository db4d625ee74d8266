"""The trained part of the dog model: a photo's features in, its kind and breed out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from classifier.network import softmax
from classifier.photo.backbone import Floats
from classifier.verdict import Kind

HEAD_FILE = "head.npz"
KINDS = (Kind.DOG, Kind.PERSON, Kind.OTHER)


@dataclass(frozen=True)
class Head:
    kinds: Floats
    """A column for each of `KINDS`. The last row is the bias."""
    average_dog: Floats
    average_person: Floats
    axes: Floats
    """The directions in which breeds differ most, against how much one breed's dogs differ."""
    breeds: Floats
    """A column for each label, and a row for each axis."""
    likenesses: Floats
    """The same, for people."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        with np.load(folder / HEAD_FILE) as saved:
            return cls(**{name: array.astype(np.float32) for name, array in saved.items()})

    def write(self, folder: Path) -> None:
        """The axes are nearly all of the file, and lose nothing as float16."""
        arrays: dict[str, Any] = vars(self) | {"axes": self.axes.astype(np.float16)}
        np.savez(folder / HEAD_FILE, **arrays)

    def kind(self, features: Floats) -> dict[Kind, float]:
        probabilities = softmax(features @ self.kinds[:-1] + self.kinds[-1])
        return dict(zip(KINDS, probabilities.tolist(), strict=True))

    def breed(self, features: Floats) -> Floats:
        return softmax(bearing(features - self.average_dog, self.axes) @ self.breeds)

    def likeness(self, features: Floats) -> Floats:
        """Go by how a person differs from other people, or everyone would get the same breed."""
        return softmax(bearing(features - self.average_person, self.axes) @ self.likenesses)


def bearing(offsets: Floats, axes: Floats) -> Floats:
    """Which way an offset points along the axes. How far it goes is left out."""
    along = offsets @ axes
    direction: Floats = along / np.sqrt((along**2).sum(axis=-1, keepdims=True) + 1)
    return direction

"""The trained part of the dog model: a photo's features in, its kind and breed out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from classifier.network import softmax
from classifier.photo.backbone import Floats
from classifier.verdict import Kind

HEAD_FILE = "head.npz"
KINDS = (Kind.DOG, Kind.PERSON, Kind.OTHER)


@dataclass(frozen=True)
class Head:
    """Each is a matrix with a column for each label, whose last row is the bias."""

    kinds: Floats
    breeds: Floats

    @classmethod
    def read(cls, folder: Path) -> Self:
        with np.load(folder / HEAD_FILE) as saved:
            return cls(**saved)

    def write(self, folder: Path) -> None:
        np.savez(folder / HEAD_FILE, **vars(self))

    def kind(self, features: Floats) -> Floats:
        return softmax(features @ self.kinds[:-1] + self.kinds[-1])

    def breed(self, features: Floats) -> Floats:
        return softmax(features @ self.breeds[:-1] + self.breeds[-1])

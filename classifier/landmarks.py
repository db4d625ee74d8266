"""Where a doodle model puts what it knows already, so that a new word can be told from it."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifier.errors import ModelMissingError

LANDMARKS_FILE = "landmarks.npz"

Vectors = NDArray[np.float32]

_QUANTISED = ("centres", "drawings", "scribbles")
_LEVELS = np.float32(127)


@dataclass(frozen=True)
class Landmarks:
    """Places are unit vectors, in a space where drawings of one word vary alike in every way."""

    words: NDArray[np.str_]
    """The outputs that make a place. A retrained model may have more."""
    origin: Vectors
    whitening: Vectors
    centres: Vectors
    """The middle of each word, and of the scribbles."""
    drawings: Vectors
    """Drawings that the model read rightly, which a new word should leave alone."""
    confidences: Vectors
    """The probability that it gave each of those."""
    accuracy: Vectors
    """The share that those are of all that it was shown."""
    scribbles: Vectors

    def place(self, probabilities: Vectors) -> Vectors:
        return unit((logits_of(probabilities) - self.origin) @ self.whitening)

    @classmethod
    def read(cls, folder: Path) -> Self:
        file = folder / LANDMARKS_FILE
        if not file.exists():
            raise ModelMissingError(f"Taught words need {file}, which `doodlehat train` writes.")
        with np.load(file) as saved:
            return cls(**{k: v / _LEVELS if k in _QUANTISED else v for k, v in saved.items()})

    def write(self, folder: Path) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays |= {name: np.rint(arrays[name] * _LEVELS).astype(np.int8) for name in _QUANTISED}
        np.savez_compressed(folder / LANDMARKS_FILE, **arrays)


def logits_of(probabilities: Vectors) -> Vectors:
    """Softmax loses only the mean of the logits, so this is all that the network said."""
    logits = np.log(np.maximum(probabilities, np.float32(1e-30)))
    centred: Vectors = logits - logits.mean(axis=-1, keepdims=True)
    return centred


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: Vectors = vectors / np.maximum(lengths, np.float32(1e-12))
    return scaled

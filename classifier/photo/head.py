"""The trained part of the dog model: a photo's features in, its kind and breed out."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np

from classifier.model_folder import SHIPPED_MODELS
from classifier.network import softmax
from classifier.photo.backbone import Floats
from classifier.verdict import Kind

HEAD_FILE = "head.npz"
KINDS = (Kind.DOG, Kind.PERSON, Kind.OTHER)

_LENT = ("drawings", "spotter", "expert_kinds")
"""These know nothing of breeds, so a head from before them takes the shipped one's."""
_OPINIONS_WEIGHT = 0.53
"""Two calibrated opinions of one photo are worth only a little more than one."""


def _nothing() -> Floats:
    return np.zeros((0, 0), np.float32)


@dataclass(frozen=True)
class Head:
    kinds: Floats
    """A column for each of `KINDS`. The last row is the bias."""
    drawings: Floats
    """The same, for a photo of something and for a drawing."""
    spotter: Floats
    """Turns a cell into what it says of the nearest dog."""
    average_dog: Floats
    average_person: Floats
    axes: Floats
    """The directions in which breeds differ most, against how much one breed's dogs differ."""
    breeds: Floats
    """A column for each label, and a row for each axis."""
    likenesses: Floats
    """The same, for people."""
    expert_kinds: Floats
    expert_average: Floats = field(default_factory=_nothing)
    expert_axes: Floats = field(default_factory=_nothing)
    expert_breeds: Floats = field(default_factory=_nothing)
    """It has no columns for the labels that retraining has added after the others."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        with (
            np.load(folder / HEAD_FILE) as saved,
            np.load(SHIPPED_MODELS / "dog" / HEAD_FILE) as shipped,
        ):
            arrays = {name: shipped[name] for name in _LENT if name not in saved} | dict(saved)
        return cls(**{name: array.astype(np.float32) for name, array in arrays.items()})

    def write(self, folder: Path) -> None:
        """The axes are nearly all of the file, and lose nothing as float16."""
        halved = {name: getattr(self, name).astype(np.float16) for name in ("axes", "expert_axes")}
        arrays: dict[str, Any] = vars(self) | halved
        np.savez(folder / HEAD_FILE, **arrays)

    def kind(self, features: Floats, opinion: Floats | None = None) -> dict[Kind, float]:
        """`opinion` is the expert's features, here and below."""
        logits = _linear(features, self.kinds)
        if opinion is not None:
            logits = (logits + _linear(opinion, self.expert_kinds)) / 2
        return dict(zip(KINDS, softmax(logits).tolist(), strict=True))

    def drawn(self, features: Floats) -> float:
        """The probability that the picture is of a drawing, whatever that is a drawing of."""
        return float(softmax(_linear(features, self.drawings))[1])

    def breed(self, features: Floats, opinion: Floats | None = None) -> Floats:
        logits = bearing(features - self.average_dog, self.axes) @ self.breeds
        breeds = softmax(logits)
        if opinion is not None and (known := self.expert_breeds.shape[1]):
            # The expert only shares out again what the breeds that it knows have between them.
            summed: Floats = logits[..., :known] + self.expert_logits(opinion)
            both = softmax(summed * np.float32(_OPINIONS_WEIGHT))
            breeds[..., :known] = both * breeds[..., :known].sum(axis=-1, keepdims=True)
        return breeds

    def expert_logits(self, opinion: Floats) -> Floats:
        return bearing(opinion - self.expert_average, self.expert_axes) @ self.expert_breeds

    def likeness(self, features: Floats) -> Floats:
        """Go by how a person differs from other people, or everyone would get the same breed."""
        return softmax(bearing(features - self.average_person, self.axes) @ self.likenesses)


def bearing(offsets: Floats, axes: Floats) -> Floats:
    """Which way an offset points along the axes. How far it goes is left out."""
    along = offsets @ axes
    direction: Floats = along / np.sqrt((along**2).sum(axis=-1, keepdims=True) + 1)
    return direction


def _linear(features: Floats, layer: Floats) -> Floats:
    logits: Floats = features @ layer[:-1] + layer[-1]
    return logits

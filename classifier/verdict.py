"""What the classifier answers."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from PIL import Image

from classifier.ink.sheet import Sheet, Stroke


class Kind(StrEnum):
    DOODLE = "doodle"
    DOG = "dog"
    PERSON = "person"
    OTHER = "other"
    KANA = "kana"
    BLANK = "blank"


class Reading(StrEnum):
    """How to read a picture. `AUTO` decides between a drawing and a photo by looking."""

    AUTO = "auto"
    DOODLE = "doodle"
    HOUSE = "house"
    """A drawing of one of the ten house animals, which are then the only guesses."""
    DOG = "dog"
    KANA = "kana"
    """One of ten hiragana, in an old form or the modern one."""
    AIR = "air"
    """A fingertip's trail, which may be mirrored, and drawn without lifting the pen."""


@dataclass(frozen=True)
class Guess:
    label: str
    probability: float


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    probabilities: Mapping[str, float] = field(default_factory=dict, repr=False)
    """Of every word for a doodle, every breed for a dog or a person, or each of the kana."""
    house: str | None = None
    beast: str | None = None
    """The animal of that house which the doodle is nearest to."""
    sees: str | None = None
    """What a photo of neither a dog nor a person seems to show, if that is clear."""
    provisional: bool = False
    """This may be a photo after all, and the photo model, which could tell, is not set up."""
    sheet: Sheet | None = field(default=None, repr=False, compare=False)
    """The lines that the doodle model looked at."""
    picture: Image.Image | None = field(default=None, repr=False, compare=False)
    """What is safe to show again: a picture's extracted ink, or a dog. It has no metadata."""
    by_picture: Mapping[str, float] = field(default_factory=dict, repr=False, compare=False)
    """A doodle's probabilities before the order of its strokes was taken into account."""
    trail: Sequence[Stroke] = field(default=(), repr=False, compare=False)
    """The lines that a fingertip drew, if a clip was traced."""

    @cached_property
    def guesses(self) -> list[Guess]:
        """The best five, best first."""
        best = heapq.nlargest(5, self.probabilities.items(), key=lambda item: item[1])
        return [Guess(label, probability) for label, probability in best]

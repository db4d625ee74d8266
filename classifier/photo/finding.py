"""Decide what a photo shows, looking again only while that is in doubt."""

from dataclasses import dataclass

from classifier.photo.backbone import Floats
from classifier.photo.focus import Box
from classifier.photo.head import Head
from classifier.photo.looks import Looks
from classifier.verdict import Kind

FAINTEST_HINT = 0.25
"""Below this, no spot of a photo is worth a closer look."""
_LARGE_COVER = 0.12
_PLAINLY_A_DOG = 0.95
_PLAIN_BREED = 0.7
_LOST_BREED = 0.4


@dataclass(frozen=True)
class Finding:
    kind: Kind
    certainty: float
    """The probability of that kind."""
    breeds: Floats
    box: Box

    @property
    def plainly_a_dog(self) -> bool:
        return self.kind is Kind.DOG and self.certainty >= _PLAINLY_A_DOG


def examine(looks: Looks, head: Head) -> Finding:
    glance = looks.glance
    large = glance.cover >= _LARGE_COVER
    whole = _finding(head, glance.features, glance.box)
    if glance.hint < FAINTEST_HINT:
        return whole
    if large and whole.plainly_a_dog and whole.breeds.max() >= _PLAIN_BREED:
        return whole
    whole = _finding(head, looks.twice, glance.box)
    if large and whole.kind is Kind.DOG and whole.breeds.max() >= _LOST_BREED:
        return whole
    part = _finding(head, looks.part.twice, looks.search)
    # A dog wins over whoever holds it, but a patch of a cat's fur must not pass for one.
    if part.plainly_a_dog and (
        whole.kind is not Kind.DOG or part.breeds.max() > whole.breeds.max()
    ):
        return part
    return whole


def _finding(head: Head, features: Floats, box: Box) -> Finding:
    kind, certainty = max(head.kind(features).items(), key=lambda item: item[1])
    breeds = head.likeness(features) if kind is Kind.PERSON else head.breed(features)
    return Finding(kind, certainty, breeds, box)

"""Decide what a photo shows, looking again only while that is in doubt."""

from dataclasses import dataclass, replace

from classifier.photo.backbone import Floats
from classifier.photo.focus import Box
from classifier.photo.head import Head
from classifier.photo.looks import Looks
from classifier.verdict import Kind

FAINTEST_HINT = 0.25
"""Below this, no spot of a photo is worth a closer look."""
_LARGE_COVER = 0.12
_PLAINLY_A_DOG = 0.85
_PLAIN_BREED = 0.8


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
    first = _finding(head, glance.features, glance.box)
    large_dog = first.plainly_a_dog and glance.cover >= _LARGE_COVER
    if glance.hint < FAINTEST_HINT or (large_dog and first.breeds.max() >= _PLAIN_BREED):
        return first
    whole = _finding(head, looks.twice, glance.box)
    if large_dog:
        return whole
    part = _finding(head, looks.part.twice, looks.search)
    # A dog wins over whoever holds it, but a patch of a cat's fur must not pass for one.
    if not part.plainly_a_dog:
        return whole
    return replace(part, breeds=(part.breeds + whole.breeds) / 2) if first.plainly_a_dog else part


def _finding(head: Head, features: Floats, box: Box) -> Finding:
    kind, certainty = max(head.kind(features).items(), key=lambda item: item[1])
    breeds = head.likeness(features) if kind is Kind.PERSON else head.breed(features)
    return Finding(kind, certainty, breeds, box)

"""Decide what a photo shows, looking again only while that is in doubt."""

from dataclasses import dataclass, replace

import numpy as np

from classifier.photo.backbone import Floats
from classifier.photo.focus import Box
from classifier.photo.head import Head
from classifier.photo.looks import Looks
from classifier.verdict import Kind

FAINTEST_HINT = 0.25
"""Below this, only a glimpse of a small dog earns a photo a closer look."""
FAINTEST_SPOT = 0.45
_FAINTEST_GLIMPSE = 0.3
_LARGE_COVER = 0.1
_PLAINLY_A_DOG = 0.85
_SURELY_A_DOG = 0.99
_PLAIN_BREED = 0.7
_PLAIN_THREE = 0.95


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

    @property
    def plain_breed(self) -> bool:
        """The runners-up are shown too, so they must be plain as well."""
        best = np.sort(self.breeds)[-3:]
        return bool(best[-1] >= _PLAIN_BREED and best.sum() >= _PLAIN_THREE)


def examine(looks: Looks, head: Head) -> Finding:
    glance = looks.glance
    first = _finding(head, glance.features, None, glance.box)
    large_dog = first.plainly_a_dog and glance.cover >= _LARGE_COVER
    if large_dog and first.plain_breed:
        return first
    if glance.hint >= FAINTEST_HINT:
        whole = _finding(head, looks.twice, looks.opinion, glance.box)
    elif looks.glimpse(head.spotter) >= _FAINTEST_GLIMPSE:
        whole = first
    else:
        return first
    if large_dog and whole.kind is Kind.DOG and whole.certainty >= _SURELY_A_DOG:
        return whole
    if (spot := looks.search(head.spotter)).strength < FAINTEST_SPOT:
        return whole
    within = looks.within(spot.box)
    part = _finding(head, within.twice, within.opinion, spot.box)
    # A dog wins over whoever holds it, but a patch of a cat's fur must not pass for one.
    if not part.plainly_a_dog:
        return whole
    return replace(part, breeds=(part.breeds + whole.breeds) / 2) if first.plainly_a_dog else part


def _finding(head: Head, features: Floats, opinion: Floats | None, box: Box) -> Finding:
    kind, certainty = max(head.kind(features, opinion).items(), key=lambda item: item[1])
    breeds = head.likeness(features) if kind is Kind.PERSON else head.breed(features, opinion)
    return Finding(kind, certainty, breeds, box)

"""What the backbone's own 1,000 ImageNet classes say about a picture."""

import json
from pathlib import Path

import numpy as np

from classifier.photo.backbone import Floats

SIGHTS: dict[str, list[int]] = json.loads(Path(__file__).with_name("sights.json").read_bytes())
"""The classes that may be named. Apes, pigs and clothes are not, lest the photo be a person's."""

_DOGS = slice(151, 269)
_WILD_DOGS = slice(269, 281)
_CATS = slice(281, 294)
_STATIONERY = [418, 419, 446, 478, 549, 563, 591, 692, 700, 709, 710, 767, 769, 917, 918, 921, 922]
"""What it takes a drawing on paper for: envelopes, binders, cartons, rulers, pens and the like."""
_FAINTEST = 0.06
"""Low, because ImageNet has only five breeds of cat, and is unsure of every other cat."""


def dog_share(probabilities: Floats) -> Floats:
    share: Floats = probabilities[..., _DOGS].sum(axis=-1)
    return share


def paper_share(probabilities: Floats) -> float:
    return float(probabilities[_STATIONERY].sum())


def family_odds(probabilities: Floats) -> Floats:
    """The log odds of a dog, of a wolf or fox, and of a cat."""
    shares = np.array([probabilities[family].sum() for family in (_DOGS, _WILD_DOGS, _CATS)])
    odds: Floats = np.log((shares + 1e-4) / (1 - shares + 1e-4))
    return odds


def name_sight(probabilities: Floats) -> str | None:
    """An everyday name such as "a cat", if its classes together beat every single class."""
    name = max(SIGHTS, key=lambda name: probabilities[SIGHTS[name]].sum())
    return (
        name if probabilities[SIGHTS[name]].sum() >= max(_FAINTEST, probabilities.max()) else None
    )

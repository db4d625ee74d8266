"""What the backbone's own 1,000 ImageNet classes say about a picture."""

import json
from pathlib import Path

from classifier.photo.backbone import Floats

SIGHTS: dict[str, list[int]] = json.loads(Path(__file__).with_name("sights.json").read_bytes())
"""The classes that may be named. Apes, pigs and clothes are not, lest the photo be a person's."""

_DOGS = slice(151, 269)
_SURE = 0.6


def dog_share(probabilities: Floats) -> Floats:
    share: Floats = probabilities[..., _DOGS].sum(axis=-1)
    return share


def name_sight(probabilities: Floats) -> str | None:
    """An everyday name such as "a cat", if the classes behind one are likely enough together."""
    sure = (name for name, classes in SIGHTS.items() if probabilities[classes].sum() >= _SURE)
    return next(sure, None)

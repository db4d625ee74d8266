"""Tells whether a picture is one of the hat's own cards, even shrunk or in a screenshot."""

import numpy as np
from PIL import Image, ImageColor

from bot.cards.paint.palette import DEEP, VIOLET

_SAMPLE_SIDE = 160
_TOLERANCE = 14
_LEAST_SKY = 0.06
_LEAST_HAT = 0.001


def is_card(picture: Image.Image) -> bool:
    """Every card has the hat on it, against one of a few skies."""
    sample = picture.resize((_SAMPLE_SIDE, _SAMPLE_SIDE), Image.Resampling.NEAREST)
    pixels = np.asarray(sample.convert("RGB"), np.int16)

    def share(colour: str) -> float:
        return float((np.abs(pixels - ImageColor.getrgb(colour)).max(axis=-1) < _TOLERANCE).mean())

    return share(VIOLET) > _LEAST_HAT and max(map(share, DEEP.values())) > _LEAST_SKY

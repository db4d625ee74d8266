"""The ink of a picture that is cropped to its character, as those of old books are."""

import cv2
import numpy as np

from classifier.ink.pixels import Pixels, difference, mask_of, shrunk, strongest

_SIDE = 224
_FAINTEST = 24
_LEAST_SPAN = 0.5


def close_up_ink(picture: Pixels) -> Pixels:
    """How far each pixel is from the paper, whichever is lighter. Blank if it is no close-up."""
    small = shrunk(picture, _SIDE)
    rim = np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]])
    ink = strongest(difference(small, np.median(rim, axis=0)))
    _, _, *sides = cv2.boundingRect(mask_of(ink > ink.max() // 2))
    spans = max(ink.shape) < _SIDE or max(sides) > _LEAST_SPAN * _SIDE
    return ink if spans and ink.max() > _FAINTEST else np.zeros_like(ink)

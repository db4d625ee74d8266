"""A picture that is cropped to its character, as those of old books are."""

import cv2
import numpy as np
from PIL import Image, ImageOps

from classifier.ink.pixels import Pixels, difference, mask_of, scaled, shrunk, strongest
from classifier.ink.sheet import Sheet
from classifier.ink.thinning import pen_paths
from classifier.ink.tracing import redrawn

_SIDE = 224
_SMALLEST_TRACED = 112
_FAINTEST = 24
_LEAST_SPAN = 0.5


class CloseUp:
    def __init__(self, picture: Image.Image) -> None:
        pixels = shrunk(np.asarray(picture), _SIDE)
        rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
        ink = strongest(difference(pixels, np.median(rim, axis=0)))
        _, _, *sides = cv2.boundingRect(mask_of(ink > ink.max() // 2))
        spans = max(ink.shape) < _SIDE or max(sides) > _LEAST_SPAN * _SIDE
        self.ink = ink if spans and ink.max() > _FAINTEST else np.zeros_like(ink)
        """How far each pixel is from the paper, lighter or darker. Blank if it is no close-up."""

    def sheet(self) -> Sheet:
        return redrawn(pen_paths(self._lines()))

    def picture(self) -> Image.Image:
        """Plain black on white, which leaves little of a photo that was sent by mistake."""
        lines = Image.fromarray(~(self._lines() * np.uint8(255))).convert("RGB")
        return ImageOps.expand(lines, max(lines.size) // 20, "white")

    def _lines(self) -> Pixels:
        ink = scaled(self.ink, max(_SMALLEST_TRACED, *self.ink.shape))
        return mask_of(ink > ink.max() // 3)

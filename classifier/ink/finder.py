"""Find the ink in a picture."""

from functools import cached_property

import cv2
import numpy as np
from PIL import Image, ImageOps

from classifier.ink.looks import Looks, looks_of
from classifier.ink.marks import drawing_area
from classifier.ink.pixels import Pixels, masked, strongest, without_blocks
from classifier.ink.sheet import Sheet, draw_sheet
from classifier.ink.surface import Surface, find_ground, find_surface
from classifier.ink.tracing import faintest_ink, trace

_SMALLEST_SHOWN = 100


class Ink:
    """What is drawn in an RGB picture."""

    def __init__(self, picture: Image.Image) -> None:
        self._ground = find_ground(without_blocks(np.asarray(picture)))
        self._grainy = self._ground.paper is None

    @cached_property
    def looks(self) -> Looks:
        return looks_of(self._ground, lambda: (self._surface, self._contrast))

    @cached_property
    def _surface(self) -> Surface:
        return find_surface(self._ground)

    @cached_property
    def _area(self) -> Pixels:
        return drawing_area(self._surface)

    @cached_property
    def _contrast(self) -> Pixels | None:
        area = self._cropped(self._area)
        return masked(self._cropped(self._surface.contrast), area) if area.size else None

    def _cropped(self, pixels: Pixels) -> Pixels:
        x, y, width, height = cv2.boundingRect(self._area)
        return pixels[y : y + height, x : x + width]

    @cached_property
    def sheet(self) -> Sheet:
        return draw_sheet([]) if self._contrast is None else trace(self._contrast, self._grainy)

    def strength(self) -> Pixels:
        """The ink as it lies, thick or thin, in greys of which 0 is paper."""
        if self._contrast is None:
            return np.zeros((1, 1), np.uint8)
        strength = strongest(self._contrast)
        if not self._grainy:
            return strength
        floor = faintest_ink(self._contrast, self._grainy)
        return np.clip(strength * np.float32(255 / floor) - 191, 0, 255).astype(np.uint8)

    def picture(self) -> Image.Image:
        """The ink alone, on white. Of anything that may be a photo, it is just the traced lines."""
        contrast = self._contrast
        if (
            self.looks is not Looks.DRAWN
            or contrast is None
            or max(contrast.shape) < _SMALLEST_SHOWN
        ):
            return Image.fromarray(~self.sheet).convert("RGB")
        strength = strongest(contrast)
        floor = faintest_ink(contrast, self._grainy)
        cover = np.clip(strength * np.float32(510 / floor) - 255, 0, 255).astype(np.uint8)
        colours = self._cropped(self._surface.colours)
        picture = Image.new("RGB", cover.shape[::-1], "white")
        picture.paste(Image.fromarray(colours), mask=Image.fromarray(cover))
        return ImageOps.expand(picture, max(picture.size) // 40, "white")

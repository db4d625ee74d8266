"""Whether a picture looks drawn or photographed."""

from collections.abc import Callable
from enum import Enum, auto

import cv2
import numpy as np

from classifier.ink.pixels import (
    Pixels,
    mask_of,
    middle,
    scaled,
    shrunk,
    square,
    steepness,
    strongest,
)
from classifier.ink.surface import Ground, Surface


class Looks(Enum):
    DRAWN = auto()
    DOUBTFUL = auto()
    """Drawn, unless the photo model sees a dog or a person in it."""
    PHOTOGRAPHED = auto()


def looks_of(ground: Ground, find_ink: Callable[[], tuple[Surface, Pixels | None]]) -> Looks:
    """Judge by the surface, and by the contrast of the ink that is found on it.

    Most photos are too rough to be paper, which spares them the search for ink.
    """
    picture = ground.picture
    # A photo of something on white has an even ground, as a canvas has.
    relief = _relief(picture) if ground.paper is None or _texture(picture) > 0.12 else 0
    if relief > 1:
        return Looks.PHOTOGRAPHED
    surface, ink = find_ink()
    plain = not surface.photographed or (relief < 0.35 and surface.share > 0.4)
    if ink is None:
        return Looks.DRAWN if plain else Looks.PHOTOGRAPHED
    if surface.share < 0.12:
        return Looks.PHOTOGRAPHED
    ink = shrunk(ink, 256)
    shading, outlined = _shading(ink, surface.photographed), _outlined(ink)
    if outlined < 0.4 and _printed(surface) > 0.55:
        return Looks.PHOTOGRAPHED
    if surface.photographed:
        clear = plain and outlined > 0.6 and shading < 0.04
        # The more that the marks are like a pen's, the rougher the paper may be.
        smooth = relief < 0.42 + (0.5 if surface.ruled or shading < 0.04 else 0.15) * outlined**3
        likely = smooth and (surface.ruled or outlined > 0.25 or shading < 0.05)
    else:
        # A white panel beside a photo, such as a caption's, passes for a canvas.
        clear = shading < 0.015 and (surface.share > 0.7 or _relief(picture) < 0.35)
        likely = shading < 0.06 or outlined > 0.7 or _is_grey_lines(ink)
    return Looks.DRAWN if clear else Looks.DOUBTFUL if likely else Looks.PHOTOGRAPHED


def _relief(picture: Pixels) -> float:
    """How uneven the middle is between its lines, in per cent. Paper is smoother than snow."""
    grey = cv2.cvtColor(scaled(picture, 128), cv2.COLOR_RGB2GRAY)
    ground = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, square(5)).astype(np.float32)
    bumps = np.abs(ground - cv2.GaussianBlur(ground, (0, 0), 2)) / (ground + 50)
    return 100 * float(np.median(middle(bumps)))


def _texture(picture: Pixels) -> float:
    """How much of the middle ripples gently, as fur does. Fills, edges and blurs don't."""
    step = 1 + max(picture.shape) // 128
    grey = cv2.cvtColor(np.ascontiguousarray(middle(picture)[::step, ::step]), cv2.COLOR_RGB2GRAY)
    changes: Pixels = np.diff(grey.astype(np.int16))
    changes *= np.abs(changes) < 48
    return np.count_nonzero(changes[:, 1:] * changes[:, :-1] < -3) / grey.size


def _shading(ink: Pixels, grainy: bool) -> float:
    """The share of the ink that is neither a line nor an even fill."""
    grey = cv2.cvtColor(ink, cv2.COLOR_RGB2GRAY)
    inked = mask_of(grey > max(10, grey.max() // (5 if grainy else 12)))
    deep = cv2.erode(inked, square(5), borderValue=0)
    even = cv2.erode(mask_of(steepness(cv2.medianBlur(grey, 3)) <= 5) & deep, square(3))
    bold = mask_of(grey > 0.85 * grey.max())
    explained = cv2.max(cv2.dilate(even, square(11)), cv2.dilate(bold, square(5)))
    return float((deep > explained).sum() / max(1, inked.sum()))


def _outlined(ink: Pixels) -> float:
    """The share of the ink's rim that has a long, bold line along it."""
    ink = cv2.copyMakeBorder(ink, 2, 2, 2, 2, cv2.BORDER_CONSTANT)
    strength = strongest(ink)
    ridges = strongest(cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, square(15), borderValue=0))
    lines = mask_of(ridges > strength.max() // 4)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(lines)
    long = stats[:, 2:4].max(axis=1) > max(lines.shape) // 4
    near_a_line = cv2.dilate(lines & long[labels], square(5))
    rim = steepness(mask_of(strength > strength.max() // 5)) > 0
    return float(near_a_line[rim].mean()) if rim.any() else 0


def _is_grey_lines(ink: Pixels) -> bool:
    """Whether the ink has no colour and no broad part, like a blurred or airbrushed drawing."""
    grey = cv2.cvtColor(ink, cv2.COLOR_RGB2GRAY)
    broad = cv2.morphologyEx(grey, cv2.MORPH_OPEN, square(max(grey.shape) // 5), borderValue=0)
    return bool((strongest(ink) - grey).max() < 12 and broad.mean() < 0.3 * grey.mean())


def _printed(surface: Surface) -> float:
    """The share of the marks that are lines of print: low, level, solid bars."""
    strength = shrunk(strongest(surface.contrast), 300)
    thin = cv2.morphologyEx(strength, cv2.MORPH_TOPHAT, square(9))
    # The corners of a thick line are thin too.
    beside_broad_ink = cv2.dilate(strength - thin, square(5)) > strength.max() // 2
    marks = mask_of((thin > max(14, strength.max() // 8)) & ~beside_broad_ink)
    words = cv2.morphologyEx(marks, cv2.MORPH_CLOSE, np.ones((1, 5), np.uint8))
    _, _, width, height, area = cv2.connectedComponentsWithStats(words)[2][1:].T
    bars = (height >= 2) & (height < 16) & (width > 2.5 * height) & (area > 0.45 * width * height)
    return float(area[bars].sum() / area.sum()) if bars.sum() >= 6 else 0

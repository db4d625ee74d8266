"""Part what is drawn from what it is drawn on."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from classifier.ink.canvas import canvas_of, paper_colour
from classifier.ink.page import evenly_lit, find_page, is_chalkboard, squared_up
from classifier.ink.pixels import Pixels, difference, mask_of, masked, outline_of, shrunk, square
from classifier.ink.ruling import without_ruling

_SMALLEST_PHOTO = 160


@dataclass(frozen=True)
class Surface:
    """A canvas or a page, cut out of the picture."""

    contrast: Pixels
    """How far each channel of each pixel is from the bare paper."""
    colours: Pixels
    """The ink as it would look on white."""
    mask: Pixels
    share: float
    """How much of the picture it covers."""
    photographed: bool
    ruled: bool = False


@dataclass(frozen=True)
class Ground:
    """What can be told of a surface at a glance."""

    picture: Pixels
    canvas: Pixels
    paper: Pixels | None
    """The canvas's one even colour. None for a photo."""


def find_ground(picture: Pixels) -> Ground:
    canvas = canvas_of(picture)
    paper = paper_colour(canvas)
    return Ground(picture, canvas, None if paper is None or _is_a_table(paper, canvas) else paper)


def find_surface(ground: Ground) -> Surface:
    surface = _canvas_or_page(ground)
    bare = without_ruling(surface.contrast, surface.mask)
    return surface if bare is None else replace(surface, contrast=bare, ruled=True)


def _canvas_or_page(ground: Ground) -> Surface:
    picture, canvas, paper = ground.picture, ground.canvas, ground.paper
    if paper is None:
        return _page(canvas)
    mask = np.ones(canvas.shape[:2], np.uint8)
    contrast = difference(canvas, paper)
    light_ink = np.mean(cv2.mean(canvas)[:3]) > paper.mean() and paper.min() < 200
    colours = _darkened(canvas) if light_ink else canvas
    return Surface(contrast, colours, mask, canvas.size / picture.size, photographed=False)


def _is_a_table(colour: Pixels, picture: Pixels) -> bool:
    """Whether an even colour only surrounds the paper, which is then a large, paler oblong."""
    if max(picture.shape) < _SMALLEST_PHOTO:
        return False
    grey = cv2.cvtColor(shrunk(picture, _SMALLEST_PHOTO), cv2.COLOR_RGB2GRAY)
    paler = mask_of(cv2.medianBlur(grey, 9) > colour @ [0.299, 0.587, 0.114] + 10)
    paler = cv2.morphologyEx(paler, cv2.MORPH_OPEN, square(15))
    if paler.mean() < 0.12:
        return False
    # Thick white lines on black make pale shapes too, but ragged or hollow ones.
    edges, _ = cv2.findContours(paler, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outline = outline_of(paler)
    _, (width, height), _ = cv2.minAreaRect(outline)
    area = cv2.contourArea(outline)
    whole = max(map(cv2.contourArea, edges)) > (0.85 if colour.max() > 10 else 0.97) * area
    return bool(whole and area > 0.82 * width * height and paler.sum() > 0.6 * area)


def _page(picture: Pixels) -> Surface:
    if is_chalkboard(picture):
        picture = _darkened(picture)
    page, mask = squared_up(picture, find_page(picture))
    colours = evenly_lit(page, mask)
    mask = cv2.erode(mask, square(max(page.shape) // 80), borderValue=0)
    share = cv2.countNonZero(mask) / picture[:, :, 0].size
    return Surface(masked(~colours, mask), colours, mask, share, photographed=True)


def _darkened(colours: Pixels) -> Pixels:
    """Light and dark swapped, and hues kept."""
    hue, lightness, saturation = cv2.split(cv2.cvtColor(colours, cv2.COLOR_RGB2HLS))
    return cv2.cvtColor(cv2.merge([hue, cv2.bitwise_not(lightness), saturation]), cv2.COLOR_HLS2RGB)

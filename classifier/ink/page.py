"""Photos of paper: where the page lies, and how it is lit."""

import cv2
import numpy as np

from classifier.ink.pixels import (
    Pixels,
    mask_of,
    masked,
    middle,
    outline_of,
    scaled,
    shrunk,
    square,
    steepness,
    stretched_over,
    strongest,
)

_SIDE = 192
"""The page is looked for at this size."""


def is_chalkboard(picture: Pixels) -> bool:
    """Whether the middle of a photo is dark, with marks that are lighter."""
    grey = cv2.cvtColor(scaled(picture, _SIDE), cv2.COLOR_RGB2GRAY)
    ground = cv2.medianBlur(grey, 15)
    marks = middle(grey.astype(np.float32) - ground)
    return bool(np.median(middle(ground)) < 110 and (marks**3).sum() > 0)


def find_page(picture: Pixels) -> Pixels:
    """The corners of the outline of the page, in the picture's pixels."""
    small = scaled(picture, _SIDE)
    bare = cv2.morphologyEx(cv2.blur(small, (2, 2)), cv2.MORPH_CLOSE, square(7))
    brightness = strongest(bare)
    smooth = mask_of(strongest(steepness(bare)) < brightness // 16 + 2)
    count, labels = cv2.connectedComponents(cv2.erode(smooth, square(3)), connectivity=4)
    if count == 1:
        return outline_of(np.ones(picture.shape[:2], np.uint8))

    def totals(values: Pixels) -> Pixels:
        return np.bincount(labels.ravel(), values.ravel(), count)

    areas = np.bincount(labels.ravel(), minlength=count) + 1e-9
    colours = (
        np.stack([totals(channel) for channel in cv2.split(bare)], axis=1) / areas[:, None] + 1
    )
    central = np.outer(*(np.hanning(side) for side in labels.shape))
    claims = totals(central) * colours.min(axis=1) ** 2
    main = 1 + int(claims[1:].argmax())
    # A hard shadow parts the page too. What lies in it has the page's hue, and maybe some ink.
    dimming = np.log(colours / colours[main])
    ink = middle(strongest(cv2.divide(cv2.subtract(bare, small), bare, scale=255)))
    inked = np.bincount(middle(labels)[ink > max(12, ink.max() // 3)], minlength=count) > 3
    shaded = (np.ptp(dimming, axis=1) < 0.15) & (dimming.mean(axis=1) > -1) & (areas > 150)
    parts = shaded & inked
    parts[0], parts[main] = False, True
    page = cv2.dilate(mask_of(parts[labels]), square(3))
    zoom = max(picture.shape) / _SIDE
    last = np.array(picture.shape[1::-1]) - 1
    return np.asarray(np.minimum(((outline_of(page) + 0.5) * zoom).round(), last), np.int32)


def squared_up(picture: Pixels, outline: Pixels) -> tuple[Pixels, Pixels]:
    """The page and its mask: seen from straight above if its four corners show, else cropped."""
    corners = _corners(outline, picture)
    if corners is None:
        x, y, width, height = cv2.boundingRect(outline)
        mask = cv2.fillConvexPoly(np.zeros(picture.shape[:2], np.uint8), outline, 1)
        box = np.s_[y : y + height, x : x + width]
        return picture[box], mask[box]
    top, right, bottom, left = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    width, height = round((top + bottom) / 2), round((left + right) / 2)
    flat = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    page = cv2.warpPerspective(picture, cv2.getPerspectiveTransform(corners, flat), (width, height))
    return page, np.ones((height, width), np.uint8)


def _corners(outline: Pixels, picture: Pixels) -> Pixels | None:
    """Clockwise from the top left, if the outline is a four-sided shape within the picture."""
    corners = cv2.approxPolyDP(outline, 0.02 * cv2.arcLength(outline, True), True)[:, 0]
    area, size = cv2.contourArea(corners), np.array(picture.shape[1::-1])
    if len(corners) != 4 or area < 0.95 * cv2.contourArea(outline) or area < 0.1 * size.prod():
        return None
    if (corners < 0.015 * size).any() or (corners > 0.985 * size).any():
        return None
    return np.roll(corners, -int(corners.sum(axis=1).argmin()), axis=0).astype(np.float32)


def evenly_lit(page: Pixels, mask: Pixels) -> Pixels:
    """The page as a scanner would see it: white wherever there is nothing on it."""
    smooth = masked(cv2.blur(page, (3, 3)), mask)
    # Closing wipes out lines, but follows the edge of a shadow however sharp it is.
    light = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, square(max(page.shape) // 24))
    level = _flooded(cv2.erode(shrunk(light, 64), square(3)))
    light = cv2.max(light, stretched_over(cv2.erode(level, square(3)), light))
    return cv2.divide(page, cv2.max(light, np.ones_like(light)), scale=255)


def _flooded(light: Pixels) -> Pixels:
    """Level every hollow that has no way out to the edge: a fill has none, where a shadow does."""
    level = light.copy()
    level[1:-1, 1:-1] = 255
    while not np.array_equal(level, lower := cv2.max(cv2.erode(level, square(3)), light)):
        level = lower
    return level

"""Take the printed lines off ruled and squared paper."""

from functools import reduce

import cv2
import numpy as np

from classifier.ink.pixels import Pixels, mask_of, scaled, square, stretched_over, strongest

_SIDE = 480
"""Ruling is looked for at this size."""
_FEWEST_RULES = 6
_MOST_LINES = 600
_LEAST_SPAN = 0.75


def without_ruling(contrast: Pixels, mask: Pixels) -> Pixels | None:
    """Subtract each rule's own colour along it, so that ink stays. None if there are no rules."""
    grey = scaled(strongest(contrast), _SIDE)
    ridges = mask_of((grey > cv2.blur(grey, (7, 7)).astype(np.int16) + 3) & (grey > 8))
    # Rules run right across the page, so most drawings need no search for lines.
    page = np.array(cv2.boundingRect(mask)[2:]) * _SIDE / max(mask.shape)
    if (cv2.boundingRect(ridges)[2:] < _LEAST_SPAN * page).all():
        return None
    lines = cv2.HoughLines(ridges, 1, np.pi / 360, max(1, min(ridges.shape) // 2))
    if lines is None or len(lines) < _FEWEST_RULES:
        return None
    small = scaled(cv2.dilate(contrast, square(3)), _SIDE)
    colours = cv2.dilate(small, square(3))
    near_ridge, on_page = cv2.dilate(ridges, square(3)), scaled(mask, _SIDE)
    lines = lines.reshape(-1, 2)[:_MOST_LINES]
    # Rules run one way, or two at right angles. Other lines are chance rows of their crossings.
    askew = np.angle(np.exp(4j * lines[:, 1]) / np.exp(4j * lines[:20, 1]).sum()) / 4
    ruling, taken, rules = np.zeros_like(small), np.zeros_like(ridges), []
    for distance, angle in lines[np.abs(askew) < np.radians(12)]:
        xs, ys = _along(distance, angle, on_page)
        if len(xs) < 20 or taken[ys, xs].mean() > 0.8 or near_ridge[ys, xs].mean() < 0.8:
            continue
        ends = (int(xs[0]), int(ys[0])), (int(xs[-1]), int(ys[-1]))
        cv2.line(taken, *ends, 1, 2)
        rules.append((np.sort(colours[ys, xs], axis=0)[len(xs) // 5], ends))
    if len(rules) < _FEWEST_RULES:
        return None
    for colour, ends in sorted(rules, key=lambda rule: rule[0].sum()):
        cv2.line(ruling, *ends, (1.3 * colour).tolist(), 6)
    # A drawn fence or ladder has long lines too, but they are as bold as the rest of its ink.
    boldness = np.median([colour for colour, _ in rules], axis=0)
    if (boldness >= 0.8 * small.max(axis=(0, 1))).all():
        return None
    broad = cv2.morphologyEx(contrast, cv2.MORPH_OPEN, square(max(contrast.shape) // 150 + 2))
    rest = cv2.max(cv2.subtract(contrast, stretched_over(ruling, contrast)), broad)
    return cv2.min(contrast, _bridged(rest, max(contrast.shape) // 50 | 1))


def _bridged(ink: Pixels, gap: int) -> Pixels:
    """Join up lines across gaps, such as a rule leaves in ink that is no bolder than itself."""
    diagonal = np.eye(gap, dtype=np.uint8)
    ways = square(gap)[:1], square(gap)[:, :1], diagonal, diagonal[::-1]
    return reduce(cv2.max, (cv2.morphologyEx(ink, cv2.MORPH_CLOSE, way) for way in ways))


def _along(distance: float, angle: float, page: Pixels) -> tuple[Pixels, Pixels]:
    """The pixels of the page that a line from the Hough transform passes through."""
    steps = np.arange(-1.5 * _SIDE, 1.5 * _SIDE, 2)
    xs = (distance * np.cos(angle) - steps * np.sin(angle)).round().astype(int)
    ys = (distance * np.sin(angle) + steps * np.cos(angle)).round().astype(int)
    within = (xs >= 0) & (xs < page.shape[1]) & (ys >= 0) & (ys < page.shape[0])
    xs, ys = xs[within], ys[within]
    return xs[page[ys, xs] > 0], ys[page[ys, xs] > 0]

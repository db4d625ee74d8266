"""Pictures made on a screen, whose paper is one even colour."""

import cv2
import numpy as np

from classifier.ink.pixels import (
    Pixels,
    difference,
    mask_of,
    outline_of,
    steepness,
    strongest,
)

_SAME = 4
"""How far compression moves a channel of an even colour."""
_SMALLEST_SCREEN = 320
_SMALLEST_CANVAS = 0.15
_FEWEST_TOOLS = 6

_Box = tuple[slice, slice]


def paper_colour(picture: Pixels) -> Pixels | None:
    """The colour that a drawing stands on, if it is an even one."""
    step = 1 + max(picture.shape) // 200
    sample = picture[::step, ::step].reshape(1, -1, 3)
    rim = np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]])[None]

    def claim(colour: Pixels) -> float:
        return _share(rim, colour) + _share(sample, colour) + 0.2 * bool(colour.min() > 240)

    paper = max(_commonest(rim), _commonest(sample), key=claim)
    even = _share(sample, paper) > 0.7 * _share(sample, paper, within=4 * _SAME)
    return paper if _share(rim, paper) > (0.3 if even else 0.9) else None


def canvas_of(picture: Pixels) -> Pixels:
    """The canvas in a screenshot of an app, without its frame and toolbars; or else all of it."""
    if max(picture.shape) < _SMALLEST_SCREEN:
        return picture
    even = mask_of(strongest(steepness(picture)) <= 2 * _SAME)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(even, connectivity=4)
    boxes = []
    for label in 1 + np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > 0.05 * even.size):
        x, y, width, height, _ = stats[label]
        box = np.s_[y : y + height, x : x + width]
        panel = mask_of(labels[box] == label)
        if panel.size > _SMALLEST_CANVAS * even.size and _is_canvas(picture[box], panel):
            boxes.append(box)
    if not boxes:
        return picture
    # A workspace is a panel too, with the canvas in it. But so is a canvas with a box drawn on it.
    canvas, *others = sorted(boxes, key=lambda box: -picture[box].size)
    for box in others:
        if _lies_within(box, canvas) and _is_framed(picture, box, canvas):
            canvas = box
    return np.ascontiguousarray(picture[canvas])


def _lies_within(inner: _Box, outer: _Box) -> bool:
    return all(b.start <= a.start and a.stop <= b.stop for a, b in zip(inner, outer, strict=True))


def _is_framed(picture: Pixels, inner: _Box, outer: _Box) -> bool:
    """Whether what lies round a panel is a workspace: of another colour, or full of tools."""
    ground = _commonest(picture[outer][:1])
    if _share(picture[inner][:1], ground) < 0.5:
        return True
    marks = mask_of(strongest(difference(picture, ground)) > 10 * _SAME)
    marks[inner] = 0
    tools = cv2.connectedComponents(marks)[0] - 1
    return bool(tools >= _FEWEST_TOOLS and picture[inner].size > 0.3 * picture.size)


def _is_canvas(colours: Pixels, panel: Pixels) -> bool:
    """A canvas is an exact rectangle of white, grey or black, with something on it."""
    colour = np.array(cv2.mean(colours, panel)[:3])
    if np.ptp(colour) > 40 or cv2.contourArea(outline_of(panel)) < 0.985 * panel.size:
        return False
    inset = min(panel.shape) // 25
    middle = np.s_[inset : panel.shape[0] - inset, inset : panel.shape[1] - inset]
    edge = np.ones_like(panel)
    edge[middle] = 0
    return bool(_share(colours[edge > 0][None, ::7], colour, 2 * _SAME) > 0.8)


def _commonest(colours: Pixels) -> Pixels:
    colours = colours.reshape(-1, 3)
    bins = (colours >> 3).astype(np.int32) @ np.array([1024, 32, 1], np.int32)
    members = colours[bins == np.bincount(bins).argmax()]
    return np.asarray(np.median(members[:: 1 + len(members) // 500], axis=0), np.uint8)


def _share(colours: Pixels, colour: Pixels, within: int = _SAME) -> float:
    return float((strongest(difference(colours, colour)) <= within).mean())

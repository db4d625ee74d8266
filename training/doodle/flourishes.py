"""What people add when they have time, and QuickDraw's players had twenty seconds."""

import math
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.ink.lines import fit_lines
from classifier.ink.sheet import PEN, Sheet, Stroke, draw_sheet


def overdrawn(strokes: list[Stroke], random: Random) -> list[Stroke]:
    """Some lines are gone over again, a little to one side."""
    again = []
    for stroke in strokes:
        if random.random() < 0.5:
            first, last = ([random.gauss(0, 5), random.gauss(0, 5)] for _ in range(2))
            drift = np.linspace(first, last, len(stroke))
            again.append((stroke + drift.astype(np.float32))[random.randrange(len(stroke)) // 2 :])
    return strokes + again


def fleshed_out(strokes: list[Stroke], random: Random) -> Sheet:
    """Sticks, such as legs and stalks, get two sides."""
    sheet, width = draw_sheet(strokes), random.randint(11, 20)
    lines = [line.astype(np.int32) for line in fit_lines(strokes)]
    sticks = [line for line in lines if _is_stick(line) and random.random() < 0.8]
    cv2.polylines(sheet, sticks, isClosed=False, color=255, thickness=width)
    cv2.polylines(sheet, sticks, isClosed=False, color=0, thickness=width - 2 * PEN)
    return sheet


def textured(sheet: Sheet, random: Random) -> Sheet:
    """Fur, seeds, scales or shading over a part of the inside."""
    generator = np.random.default_rng(random.getrandbits(32))
    count, length = random.choice(((90, 1), (70, 8), (45, 16), (16, 45)))
    middle = generator.uniform(70, 186, 2)
    starts = generator.normal(middle, random.uniform(20, 60), (random.randint(4, count), 2))
    angles = generator.normal(random.uniform(0, math.pi), random.uniform(0, 0.7), (len(starts), 1))
    bent = angles + np.array([0, 0, random.uniform(-1.2, 1.2)])
    steps = np.stack([np.cos(bent), np.sin(bent)], axis=-1) * length / 2
    marks = np.zeros_like(sheet)
    lines = (starts[:, None] + steps.cumsum(axis=1)).astype(np.int32)
    cv2.polylines(marks, list(lines), isClosed=False, color=255, thickness=PEN)
    return sheet | (marks & _inside(sheet))


def _is_stick(line: NDArray[np.int32]) -> bool:
    reach = math.dist(line[0], line[-1])
    return reach > max(30, 0.8 * cv2.arcLength(line, closed=False))


def _inside(sheet: Sheet) -> Sheet:
    """Where there is ink above and below, and to both sides."""
    inside = np.full((64, 64), 255, np.uint8)
    small = np.ascontiguousarray(sheet[::4, ::4])
    for axis in (0, 1):
        inside &= np.maximum.accumulate(small, axis)
        inside &= np.flip(np.maximum.accumulate(np.flip(small, axis), axis), axis)
    return np.asarray(cv2.resize(inside, sheet.shape, interpolation=cv2.INTER_NEAREST), np.uint8)

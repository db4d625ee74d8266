"""Redraw a QuickDraw drawing as another hand, with another pen, might have."""

import math
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.ink.lines import first_points
from classifier.ink.sheet import PEN, Sheet, Stroke, draw_sheet
from classifier.ink.tracing import trace
from training.doodle.flourishes import fleshed_out, overdrawn, textured

_PENS = (1, 2, PEN, 6, 8, 12)
_PEN_WEIGHTS = (1, 16, 58, 17, 6, 2)
_MIRRORED = 0.3


def varied_sheet(strokes: list[Stroke], random: Random) -> Sheet:
    if random.random() < 0.07:
        strokes = unfinished(strokes, random)
    elif len(strokes) > 3 and random.random() < 0.08:
        strokes = _without_a_detail(strokes, random)
    if random.random() < 0.04:
        strokes = in_one_line(strokes, random)
    elif random.random() < 0.06:
        strokes = overdrawn(strokes, random)
    if random.random() < 0.3:
        strokes = [_rounded(stroke) for stroke in strokes]
    if random.random() < 0.04:
        strokes = [*strokes, _stray_mark(random)]
    if random.random() < 0.85:
        strokes = warped(strokes, random)
    style = random.random()
    if style < 0.025:
        return _traced_from_a_thumbnail(strokes, random)
    if style < 0.1:
        sheet = fleshed_out(strokes, random)
    else:
        sheet = draw_sheet(strokes, random.choices(_PENS, _PEN_WEIGHTS)[0])
    # Marks on a bare shape would make it something else: a circle would be a cookie.
    return textured(sheet, random) if len(strokes) > 1 and random.random() < 0.12 else sheet


def nonsense_sheet(random: Random) -> Sheet:
    return varied_sheet(nonsense(random), random)


def nonsense(random: Random) -> list[Stroke]:
    """A scribble or some writing, of which the model should learn to be unsure."""
    if random.random() < 0.4:
        return _handwriting(random)
    generator = np.random.default_rng(random.getrandbits(32))
    strokes = []
    for _ in range(random.randint(1, 6)):
        points = generator.uniform(0, 255, (random.randint(6, 24), 2)).astype(np.float32)
        if random.random() < 0.5:
            points = np.cumsum(points - 128, axis=0) / 3 + points[0]
        strokes.append(_rounded(_rounded(points)) if random.random() < 0.6 else points)
    return strokes


def in_one_line(strokes: list[Stroke], random: Random) -> list[Stroke]:
    """As drawn in the air by someone who never lifts the pen, or only now and then."""
    lifts = random.choice((0, 0, 0.4))
    runs = [[strokes[0]]]
    for stroke in strokes[1:]:
        if random.random() < lifts:
            runs.append([])
        runs[-1].append(stroke)
    return [np.concatenate(run) for run in runs]


def random_matrix(random: Random, mirrored: float = _MIRRORED) -> NDArray[np.float32]:
    """A turn, shear and stretch, and now and then a mirroring, for rows of (x, y)."""
    turn, shear = random.gauss(0, 0.4 if random.random() < 0.12 else 0.09), random.gauss(0, 0.07)
    stretch = math.exp(random.gauss(0, 0.12)) * (-1 if random.random() < mirrored else 1)
    cos, sin = math.cos(turn), math.sin(turn)
    return np.array([[cos * stretch, sin], [shear - sin * stretch, cos]], np.float32)


def warped(strokes: list[Stroke], random: Random, mirrored: float = _MIRRORED) -> list[Stroke]:
    matrix, points = random_matrix(random, mirrored), np.concatenate(strokes)
    if random.random() < 0.5:
        # Waves along each axis change the proportions of the parts; waves across it bend them.
        waves = np.array([random.uniform(-0.025, 0.025) for _ in range(4)], np.float32)
        points += random.uniform(2, 9) * np.sin(
            points @ waves.reshape(2, 2) + random.uniform(0, math.tau)
        )
    points = points @ matrix
    lines, start = [], 0
    for stroke in strokes:
        lines.append(points[start : start + len(stroke)])
        start += len(stroke)
    return lines


def _traced_from_a_thumbnail(strokes: list[Stroke], random: Random) -> Sheet:
    side, sheet = random.randint(22, 44), draw_sheet(strokes, random.randint(6, 16))
    thumbnail = cv2.resize(sheet, (side, side), interpolation=cv2.INTER_AREA)
    return trace(np.dstack([thumbnail] * 3), grainy=False)


def _rounded(stroke: Stroke) -> Stroke:
    """Cut the corners that QuickDraw's simplification left in what were curves."""
    if len(stroke) < 5:
        return stroke
    steps = stroke[1:] - stroke[:-1]
    cut = steps * np.minimum(0.25, 8 / (np.abs(steps).max(axis=1, keepdims=True) + 1))
    rounded = np.empty((2 * len(stroke), 2), np.float32)
    rounded[0], rounded[-1] = stroke[0], stroke[-1]
    rounded[1:-1:2], rounded[2:-1:2] = stroke[:-1] + cut, stroke[1:] - cut
    return rounded


def unfinished(strokes: list[Stroke], random: Random) -> list[Stroke]:
    return first_points(strokes, random.uniform(0.4, 0.95))


def _without_a_detail(strokes: list[Stroke], random: Random) -> list[Stroke]:
    gone = random.randrange(1, len(strokes))
    return strokes[:gone] + strokes[gone + 1 :]


def _stray_mark(random: Random) -> Stroke:
    x, y = random.uniform(-30, 285), random.uniform(-30, 260)
    return np.array([[x, y], [x + random.gauss(0, 15), y + random.gauss(0, 15)]], np.float32)


def _handwriting(random: Random) -> list[Stroke]:
    """Rows of looping, letter-like marks."""
    rows = random.randint(2, 7)
    letters = random.randint(4, 8) + 2 * rows
    marks = []
    for row in range(rows):
        joined = random.random() < 0.5
        column = 0
        while column < letters:
            length = random.randint(2, 6) if joined else 1
            turns = np.linspace(0, math.tau * length, 7 * length, dtype=np.float32)
            heights = np.repeat([random.choice((4, 4, 5, 9, -6)) for _ in range(length)], 7)
            loops = np.repeat([random.uniform(-2, 4) for _ in range(length)], 7)
            xs = 10 * column + turns * (1.5 if joined else 1) + loops * np.sin(turns)
            ys = 26 * row + heights * (np.cos(turns * random.uniform(0.8, 1.3)) - 1)
            marks.append(np.stack([xs, ys], axis=1).astype(np.float32))
            column += length + (joined or random.random() < 0.2)
    return marks

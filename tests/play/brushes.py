"""Kana as players copy them from the hat's card. No model has trained on these forms."""

import re

import numpy as np

from benchmarks.scenes.pen import clean, encoded
from bot.cards import Line, modern_form
from classifier.kana import KANA
from tests.play.pens import HANDS, newest


def strokes_of(kana, hand=None):
    """The whole leans and bends, and each stroke is a little out of place and size."""
    random = np.random.default_rng(HANDS.getrandbits(32) if hand is None else hand)
    lean = 0.7 * (np.eye(2) + random.normal(0, 0.09, (2, 2)))
    waves, phases = random.normal(0, 0.006, (2, 2)), random.uniform(0, 6, 2)
    strokes = []
    for line in modern_form(kana):
        points = np.array(line.points) - 500.0
        points += (points - points.mean(axis=0)) * random.normal(0, 0.08, 2)
        points += random.normal(0, 18, 2) + 25 * np.sin(points @ waves + phases)
        strokes.append((points @ lean + 500).clip(0, 1000))
    return strokes


def kana_lines(kana, hand=None):
    return [Line([*map(tuple, s.astype(int).tolist())]) for s in strokes_of(kana, hand)]


def kana_picture(kana, hand=None, **pen):
    return encoded(clean(strokes_of(kana, hand), **pen))


def told_kana(seat):
    return re.search(f"[{KANA}]", newest(seat.private, "Give up").text)[0]

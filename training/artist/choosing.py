"""Choose a word's gallery from the generator's attempts."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier import fingerprint, same_drawing
from classifier.doodle import DoodleModel
from classifier.ink.sheet import DRAWING_SIDE, LINE_WIDTH, SHEET_SIDE, Sheet, Stroke, draw_sheet
from training.artist.copies import Sources
from training.artist.studies import Study, layout_of, ranks

FEWEST = 12
_MOST = 24
_RECOGNISED = 0.4
_SURE = 0.8
"""What a drawing needs to be hung beyond the fewest."""
_BEST_SHARE = 0.25
_BLUNT_PEN = 12
_BLUNT_SIDE = 28
_ENOUGH_DETAIL = 0.65
"""A quantile of the studies. More earns nothing, as it is more often a stutter than a face."""
_VARIETY = 2.0


@dataclass(frozen=True)
class Attempt:
    strokes: list[Stroke]
    sheet: Sheet
    confidence: float
    blunt_confidence: float


def recognised(drawings: Sequence[list[Stroke]], word: str, model: DoodleModel) -> list[Attempt]:
    """Those that the model names first, even as a thumbnail in a thick pen."""
    attempts = []
    for strokes in filter(None, drawings):
        sheet = draw_sheet(strokes)
        if (sharp := model.read(sheet)[word]) >= _RECOGNISED:
            blunt = model.read(_blunt_sheet(strokes))
            if blunt[word] == max(blunt.values()):
                attempts.append(Attempt(strokes, sheet, sharp, blunt[word]))
    return attempts


def choose(
    attempts: Sequence[Attempt], studies: Sequence[Study], sources: Sources
) -> list[list[Stroke]]:
    """The best first, each unlike those before it. None, if there are too few for a gallery."""
    if len(attempts) < FEWEST:
        return []
    merits = _merits(attempts, studies)
    good = merits >= np.quantile(merits, 1 - _BEST_SHARE)
    good &= np.array([attempt.confidence for attempt in attempts]) >= _SURE
    layouts = np.stack([layout_of(attempt.sheet) for attempt in attempts])
    likeness, left = np.zeros(len(attempts)), np.ones(len(attempts), bool)
    chosen: dict[bytes, list[Stroke]] = {}
    while left.any() and len(chosen) < _MOST:
        best = int(np.where(left, merits - _VARIETY * likeness, -np.inf).argmax())
        left[best], sheet = False, attempts[best].sheet
        own = fingerprint(sheet)
        if not any(same_drawing(own, other) for other in chosen) and not sources.has_twin_of(sheet):
            chosen[own] = attempts[best].strokes
            likeness = np.maximum(likeness, (layouts @ layouts[best]).clip(0) ** 3)
            if len(chosen) == FEWEST:
                left &= good
    return list(chosen.values()) if len(chosen) >= FEWEST else []


def _blunt_sheet(strokes: list[Stroke]) -> Sheet:
    sheet = draw_sheet(strokes, _BLUNT_PEN)
    small = cv2.resize(sheet, (_BLUNT_SIDE, _BLUNT_SIDE), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.resize(small, (SHEET_SIDE, SHEET_SIDE), interpolation=cv2.INTER_CUBIC))


def _merits(attempts: Sequence[Attempt], studies: Sequence[Study]) -> NDArray[np.float64]:
    """Confidence alone would hang lions with no faces."""
    drawn = np.array([_build(attempt.strokes, attempt.sheet) for attempt in attempts])
    usual = np.array([_build(study.strokes, draw_sheet(study.strokes)) for study in studies])
    quantiles = (drawn[:, None] >= usual).mean(axis=1)
    detail = np.minimum(quantiles[:, :2] / _ENOUGH_DETAIL, 1).mean(axis=1)
    return np.asarray(
        ranks([attempt.confidence for attempt in attempts])
        + ranks([attempt.blunt_confidence for attempt in attempts]) / 2
        + detail
        - quantiles[:, 2] ** 2
    )


def _build(strokes: list[Stroke], sheet: Sheet) -> tuple[float, float, float]:
    """How many strokes, how much ink, and how often the pen passed over that ink."""
    travel = sum(cv2.arcLength(stroke, closed=False) for stroke in strokes) * DRAWING_SIDE / 255
    ink = cv2.countNonZero(sheet) / LINE_WIDTH
    return len(strokes), ink, travel / ink

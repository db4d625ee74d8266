"""Choose a word's gallery from the generator's attempts."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier import fingerprint, same_drawing
from classifier.doodle import DoodleModel
from classifier.ink.sheet import SHEET_SIDE, Sheet, Stroke, draw_sheet
from classifier.landmarks import Vectors
from classifier.pose import pose_of
from training.artist.copies import Sources
from training.artist.retracing import without_retracing
from training.artist.studies import Study, layout_of, ranks

FEWEST = 12
_MOST = 20
_RECOGNISED = 0.4
_SURE = 0.8
"""What a drawing needs to be hung beyond the fewest."""
_BEST_SHARE = 0.25
_BLUNT_PEN = 12
_BLUNT_SIDE = 28
_ENOUGH_DETAIL = 0.5
"""A quantile of the studies. More earns nothing, as it is more often a stutter than a face."""
_NEIGHBOURS = 5
_VARIETY = 1.2


@dataclass(frozen=True)
class Attempt:
    strokes: list[Stroke]
    confidence: float
    blunt_confidence: float


def recognised(drawings: Sequence[list[Stroke]], word: str, model: DoodleModel) -> list[Attempt]:
    """Those that the model names first, even as a thumbnail in a thick pen."""
    attempts = []
    for strokes in map(without_retracing, filter(None, drawings)):
        if (sharp := model.read(draw_sheet(strokes))[word]) >= _RECOGNISED:
            blunt = model.read(_blunt_sheet(strokes))
            if blunt[word] == max(blunt.values()):
                attempts.append(Attempt(strokes, sharp, blunt[word]))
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
    layouts = np.stack([layout_of(draw_sheet(attempt.strokes)) for attempt in attempts])
    likeness, left = np.zeros(len(attempts)), np.ones(len(attempts), bool)
    chosen: dict[bytes, list[Stroke]] = {}
    while left.any() and len(chosen) < _MOST:
        best = int(np.where(left, merits - _VARIETY * likeness, -np.inf).argmax())
        left[best], sheet = False, draw_sheet(attempts[best].strokes)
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
    """Confidence alone would hang lions with no faces, and lions with five."""
    builds, poses = _measured([attempt.strokes for attempt in attempts])
    usual_builds, usual_poses = _measured([study.strokes for study in studies])
    strokes, ink, passes = (builds[:, None] >= usual_builds).mean(axis=1).T
    detail = np.minimum([strokes, ink], _ENOUGH_DETAIL).mean(axis=0) / _ENOUGH_DETAIL
    clutter = passes**2 + ink**6 / 2
    typicality = np.sort(poses @ usual_poses.T)[:, -_NEIGHBOURS:].mean(axis=1)
    return np.asarray(
        ranks([attempt.confidence for attempt in attempts])
        + ranks([attempt.blunt_confidence for attempt in attempts]) / 2
        + ranks(typicality) / 2
        + detail
        - clutter
    )


def _measured(drawings: Sequence[list[Stroke]]) -> tuple[NDArray[np.float64], Vectors]:
    """Each one's strokes, ink and passes of the pen over that ink; and its pose."""
    builds, poses = [], []
    for strokes in drawings:
        sheet = draw_sheet(strokes)
        travel = sum(cv2.arcLength(stroke, closed=False) for stroke in strokes)
        ink = cv2.countNonZero(sheet)
        builds.append((len(strokes), ink, travel / ink))
        poses.append(pose_of(sheet))
    return np.array(builds), np.stack(poses)

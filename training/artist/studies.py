"""Choose the drawings that the artist learns from: each word's clearest, grouped by pose."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata
from sklearn.cluster import KMeans

from classifier.doodle import DoodleModel
from classifier.ink.sheet import Sheet, Stroke, draw_sheet
from classifier.landmarks import Vectors, unit
from classifier.track import simplified
from training.datasets.quickdraw import Drawings, Part
from training.progress import Progress, track

POSES = 6
MOST_POINTS = 96

_CONSIDERED = 1200
_FEWEST_CONSIDERED = 40
_KEPT = 340
_TOLERANCE = 3.2
_USUAL_LENGTHS = (0.3, 0.93)
"""Quantiles of a word's points. Shorter drawings are bare, and longer ones mostly scribbled in."""
_NEIGHBOURS = 8


@dataclass(frozen=True)
class Study:
    strokes: list[Stroke]
    word: int
    pose: int


def choose_studies(
    drawings: Drawings, model: DoodleModel, effort: float, progress: Progress
) -> list[Study]:
    """`effort`, from 0 to 1, sets how many drawings are looked at."""
    considered = max(_FEWEST_CONSIDERED, round(_CONSIDERED * effort))
    indices = drawings.indices(Part.TRAIN)
    lengths = drawings.point_counts()
    studies = []
    for label, word in enumerate(track(drawings.words, "Choosing studies", progress)):
        own = indices[(drawings.labels[indices] == label) & (lengths[indices] > 1)]
        if not len(own):
            continue
        low, high = np.quantile(lengths[own], _USUAL_LENGTHS, method="nearest")
        usual = own[(lengths[own] >= low) & (lengths[own] <= high)][:considered]
        simple = [simplified(drawings.strokes(index), _TOLERANCE) for index in usual]
        if short := [strokes for strokes in simple if sum(map(len, strokes)) <= MOST_POINTS]:
            studies += [Study(strokes, label, pose) for strokes, pose in _best(short, word, model)]
    return studies


def layout_of(sheet: Sheet) -> Vectors:
    """Roughly where the ink is, as a unit vector."""
    small = cv2.resize(sheet, (32, 32), interpolation=cv2.INTER_AREA).astype(np.float32)
    blurred = np.sqrt(cv2.GaussianBlur(small, (0, 0), 1.2)[::2, ::2]).ravel()
    return unit(blurred - blurred.mean())


def ranks(values: NDArray[np.floating] | list[float]) -> NDArray[np.float64]:
    """From 0 to 1, so that unlike measures can be added."""
    return np.asarray(rankdata(values) / len(values))


def _best(
    drawings: list[list[Stroke]], word: str, model: DoodleModel
) -> list[tuple[list[Stroke], int]]:
    sheets = [draw_sheet(strokes) for strokes in drawings]
    layouts = np.stack([layout_of(sheet) for sheet in sheets])
    clarity = ranks([model.read(sheet)[word] for sheet in sheets])
    typicality = ranks(np.sort(layouts @ layouts.T)[:, -_NEIGHBOURS:].mean(axis=1))
    count = min(_KEPT, len(drawings) // 2 + 1)
    kept = np.argsort(-(clarity + typicality / 2))[:count]
    clusters = min(POSES, len(np.unique(layouts[kept], axis=0)))
    poses = KMeans(clusters, n_init=3, random_state=0).fit_predict(layouts[kept])
    return [(drawings[index], int(pose)) for index, pose in zip(kept, poses, strict=True)]

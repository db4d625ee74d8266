"""Try a new doodle model and the live one on the same drawings, which neither has learned."""

from pathlib import Path

import numpy as np

from classifier.doodle import DoodleModel
from classifier.ink.sheet import draw_sheet
from training.datasets.quickdraw import Drawings, Part
from training.progress import Progress, track
from training.promotion import LIVE_TRIAL, TRIAL

_MOST_A_WORD = 40
_FEWEST_DRAWINGS = 1000
"""With fewer, a model that is several points worse could win by luck."""


def compare(new: Path, live: Path, drawings: Drawings, progress: Progress) -> dict[str, float]:
    """Top-1 over the live model's words, which count equally however many drawings each has."""
    models = {TRIAL: DoodleModel(new), LIVE_TRIAL: DoodleModel(live)}
    held_out = drawings.indices(Part.VALIDATION)
    of_word = {
        word: held_out[drawings.labels[held_out] == label][:_MOST_A_WORD].tolist()
        for label, word in enumerate(drawings.words)
    }
    words = models[LIVE_TRIAL].manifest.labels
    counts = [len(of_word.get(word, ())) for word in words]
    if not all(counts) or sum(counts) < _FEWEST_DRAWINGS:
        return {}
    scores: dict[str, list[float]] = {name: [] for name in models}
    for word in track(words, "Comparing with the live model", progress):
        sheets = [draw_sheet(drawings.strokes(index)) for index in of_word[word]]
        for name, model in models.items():
            readings = [model.read(sheet) for sheet in sheets]
            right = sum(max(reading, key=reading.__getitem__) == word for reading in readings)
            scores[name].append(right / len(sheets))
    return {name: round(float(np.mean(own)), 4) for name, own in scores.items()}

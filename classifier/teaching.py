"""Words learned from a few drawings each, without training the network."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from classifier.classifier import Classifier
from classifier.landmarks import Landmarks, Vectors, unit
from classifier.network import softmax
from classifier.strokes import Points, sheet_of
from classifier.verdict import Kind, Verdict

PASS_MARK = 0.25
"""The probability at which a drawing counts as a taught word."""

_COST = 0.00065
"""The top-1 accuracy that each taught word may take from the model's own words."""
_SCRIBBLES_PASSED = 0.003
_SHARPNESS = 11
_RIVALRY = 0.5
"""How much it counts against a drawing that it is near to something known."""
_TAIL = 0.02


class Lessons:
    """Taught words, as the doodle model that is live now sees them. Threads may share one."""

    def __init__(
        self, classifier: Classifier, drawings: Mapping[str, Sequence[Iterable[Points]]]
    ) -> None:
        """Words that the model has already are ignored, and so are blank drawings."""
        self._model = classifier.doodles
        self._known = frozenset(self._model.manifest.labels)
        prototypes = {}
        for word, drawn in drawings.items():
            if word in self._known:
                continue
            if sheets := [sheet for sheet in map(sheet_of, drawn) if sheet.any()]:
                places = [self._place(self._model.read(sheet)) for sheet in sheets]
                prototypes[word] = unit(np.mean(places, axis=0))
        self.words = list(prototypes)
        self._prototypes = np.array(list(prototypes.values()), np.float32)
        self._bars = self._fit_bars(self._model.landmarks) if prototypes else None

    def apply(self, verdict: Verdict) -> Verdict:
        """Add the taught words to a doodle's probabilities.

        Other verdicts pass through, as does one that is not over the model's words.
        """
        known = verdict.probabilities
        if self._bars is None or verdict.kind is not Kind.DOODLE or known.keys() != self._known:
            return verdict
        log_odds = self._scores(self._place(verdict.by_picture or known)) - self._bars
        *shares, rest = softmax(np.append(log_odds, 0)).tolist()
        probabilities = {word: p * rest for word, p in known.items()}
        probabilities.update(zip(self.words, shares, strict=True))
        return replace(verdict, probabilities=probabilities)

    def _place(self, probabilities: Mapping[str, float]) -> Vectors:
        landmarks = self._model.landmarks
        ordered = [probabilities[word] for word in landmarks.words.tolist()]
        return landmarks.place(np.array(ordered, np.float32))

    def _scores(self, places: Vectors) -> Vectors:
        nearest = (places @ self._model.landmarks.centres.T).max(axis=-1, keepdims=True)
        scores: Vectors = _SHARPNESS * (places @ self._prototypes.T - _RIVALRY * nearest)
        return scores

    def _fit_bars(self, landmarks: Landmarks) -> Vectors:
        """The score at which each word has even odds against all of the model's own."""
        to_pass = math.log(PASS_MARK / (1 - PASS_MARK))
        bars = _rarely_exceeded(self._scores(landmarks.scribbles) - to_pass, _SCRIBBLES_PASSED)
        if not len(landmarks.drawings):
            return bars
        # A taught word comes first once its odds are above the best known word's probability.
        leads = self._scores(landmarks.drawings) - np.log(landmarks.confidences)[:, None]
        return np.maximum(bars, _rarely_exceeded(leads, _COST / float(landmarks.accuracy)))


def _rarely_exceeded(scores: Vectors, share: float) -> Vectors:
    """What `share` of each column is above. So few are that it takes a fitted exponential tail."""
    start = np.quantile(scores, 1 - _TAIL, axis=0)
    decay = np.maximum(scores - start, 0).mean(axis=0) / _TAIL
    limits: Vectors = start + decay * math.log(_TAIL / share)
    return limits

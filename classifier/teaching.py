"""Words learned from a few drawings each, without training the network."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from classifier.classifier import Classifier
from classifier.network import softmax
from classifier.strokes import Points
from classifier.verdict import Kind, Verdict

PASS_MARK = 0.3
"""The probability at which a drawing counts as a taught word."""

_EVEN_ODDS_AT = 0.8
_SHARPNESS = 25


class Lessons:
    """Taught words, as one classifier sees them. Threads may share one."""

    def __init__(
        self, classifier: Classifier, drawings: Mapping[str, Sequence[Iterable[Points]]]
    ) -> None:
        """Words that the model has already are ignored, and so are blank drawings."""
        self._known = classifier.words if drawings else []
        prototypes = {}
        for word, examples in drawings.items():
            if word not in self._known:
                verdicts = [classifier.classify_strokes(strokes) for strokes in examples]
                if seen := [self._embed(v) for v in verdicts if v.kind is Kind.DOODLE]:
                    mean = np.mean(seen, axis=0)
                    prototypes[word] = mean / np.linalg.norm(mean)
        self.words = list(prototypes)
        self._prototypes = np.array(list(prototypes.values()))

    def apply(self, verdict: Verdict) -> Verdict:
        """Add the taught words to a doodle's probabilities. Other verdicts pass through."""
        known = verdict.probabilities
        if not self.words or verdict.kind is not Kind.DOODLE or list(known) != self._known:
            return verdict
        odds = _SHARPNESS * (self._prototypes @ self._embed(verdict) - _EVEN_ODDS_AT)
        *shares, rest = softmax(np.append(odds, 0)).tolist()
        probabilities = {word: p * rest for word, p in known.items()}
        probabilities.update(zip(self.words, shares, strict=True))
        return replace(verdict, probabilities=probabilities)

    @staticmethod
    def _embed(verdict: Verdict) -> NDArray[np.float64]:
        logits = np.log(np.maximum(list(verdict.probabilities.values()), 1e-30))
        logits -= logits.mean()
        embedding: NDArray[np.float64] = logits / np.linalg.norm(logits)
        return embedding

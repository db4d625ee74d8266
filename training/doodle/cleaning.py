"""Weed labelled doodles before training. Never clean the ones that a model is measured on.

The rules read the live model's calibrated probabilities as odds against chance, so they need no
tuning when the model changes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from classifier import Classifier, Reading, Sheet, fingerprint, same_drawing
from training.datasets.doodles import Sample
from training.progress import Progress, silent, track

_TIMES_CHANCE = 3
"""How much likelier than a word picked at random a drawing's own word must be."""
_SCRIBBLE_DOUBT = 0.6
"""The share of the greatest possible entropy at which the model sees nothing in a drawing."""
_FEWEST_TO_COMPARE = 10


class Reason(StrEnum):
    BLANK = "blank"
    SCRIBBLE = "scribble"
    WRITING = "written word"
    DUPLICATE = "duplicate"
    WRONG_LABEL = "wrong label"


@dataclass(frozen=True)
class Reject:
    sample: Sample
    reason: Reason
    like: str = ""
    """The word that a wrongly labelled drawing looks like, or the source of a duplicate's twin."""


@dataclass(frozen=True)
class Cleaned:
    kept: list[Sample]
    thrown_out: list[Reject]


def clean(
    samples: Sequence[Sample],
    classifier: Classifier,
    progress: Progress = silent,
    held_out: Iterable[Sample] = (),
) -> Cleaned:
    """Sort samples, in their order. Copies of `held_out` ones go too, so that none is learned."""
    words, labelled = classifier.words, Counter(sample.word for sample in samples)
    shares = np.array([labelled[word] for word in words], np.float32)
    groups, protected = _by_word(samples), _by_word(held_out)
    rejects: dict[Sample, Reject] = {}
    done = 0
    for word, group in groups.items():
        seen = _Seen(protected[word], len(group))
        fresh, rows = [], []
        for sample in group:
            progress("Cleaning", done / len(samples))
            done += 1
            sheet = sample.sheet()
            if not sheet.any():
                rejects[sample] = Reject(sample, Reason.BLANK)
            elif twin := seen.twin_of(sample, sheet):
                rejects[sample] = Reject(sample, Reason.DUPLICATE, twin.source)
            else:
                fresh.append(sample)
                rows.append(_probabilities(sample, sheet, classifier))
        if not fresh:
            continue
        scores = np.stack(rows)
        if word in words:
            misfits = _misfits(scores, words.index(word), shares)
        else:
            misfits = _outliers(scores)
        for index in np.flatnonzero(misfits).tolist():
            rejects[fresh[index]] = _explain(fresh[index], scores[index], words)
    progress("Cleaning", 1)
    return Cleaned(
        [sample for sample in samples if sample not in rejects],
        [rejects[sample] for sample in samples if sample in rejects],
    )


class _Seen:
    """The drawings of one word so far."""

    def __init__(self, first: list[Sample], more: int) -> None:
        self._samples: list[Sample] = []
        self._room = len(first) + more
        self._prints = np.empty((0, 0), np.uint64)
        for sample in first:
            self.twin_of(sample, sample.sheet())

    def twin_of(self, sample: Sample, sheet: Sheet) -> Sample | None:
        """An earlier copy of this drawing. If there is none, this one is remembered."""
        own = np.frombuffer(fingerprint(sheet), np.uint64)
        if count := len(self._samples):
            nearest = int(np.bitwise_count(self._prints[:count] ^ own).sum(axis=1).argmin())
            if same_drawing(own.tobytes(), self._prints[nearest].tobytes()):
                return self._samples[nearest]
        else:
            self._prints = np.empty((self._room, len(own)), np.uint64)
        self._prints[count] = own
        self._samples.append(sample)
        return None


def _by_word(samples: Iterable[Sample]) -> defaultdict[str, list[Sample]]:
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.word].append(sample)
    return groups


def _probabilities(sample: Sample, sheet: Sheet, classifier: Classifier) -> NDArray[np.float32]:
    if sample.strokes:
        verdict = classifier.classify_strokes(sample.strokes)
    else:
        verdict = classifier.classify(Image.fromarray(~sheet), Reading.DOODLE)
    values = list(verdict.probabilities.values()) or [1 / len(classifier.words)] * len(
        classifier.words
    )
    return np.array(values, np.float32)


def _misfits(
    scores: NDArray[np.float32], label: int, shares: NDArray[np.float32]
) -> NDArray[np.bool_]:
    others = shares.copy()
    others[label] = 0
    rival = scores @ (others / max(others.sum(), 1))
    return scores[:, label] < np.maximum(_TIMES_CHANCE / scores.shape[1], rival)


def _outliers(scores: NDArray[np.float32]) -> NDArray[np.bool_]:
    count, words = scores.shape
    if count < _FEWEST_TO_COMPARE:
        return np.zeros(count, bool)
    likeness = (scores * (scores.sum(axis=0) - scores)).sum(axis=1) / (count - 1)
    return np.asarray(likeness < min(1.5 / words, np.median(likeness)))


def _explain(sample: Sample, scores: NDArray[np.float32], words: list[str]) -> Reject:
    if -(scores * np.log(scores + 1e-12)).sum() > _SCRIBBLE_DOUBT * np.log(len(scores)):
        return Reject(sample, Reason.SCRIBBLE)
    return Reject(sample, Reason.WRONG_LABEL, words[scores.argmax()])

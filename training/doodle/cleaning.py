"""Weed labelled doodles before training. Never clean the ones that a model is measured on.

Labels are judged by the live model's calibrated probabilities, as odds against chance, so the
rules need no tuning when the model changes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from classifier import Classifier, Reading, Sheet
from training.datasets.doodles import Sample
from training.doodle.duplicates import Originals
from training.doodle.junk import looks_written, tangle
from training.metrics import Scores
from training.progress import Progress, silent, track

Mask = NDArray[np.bool_]

_TIMES_CHANCE = 2
"""How much likelier than a word picked at random a drawing's own word must be."""
_ODDS_OF_A_MIX_UP = 0.5
"""That one label in three is that of another word in the same set."""
_SCRIBBLE_TANGLE = 0.27
_TIMES_USUAL_TANGLE = 1.4
_LEAST_LIKENESS = 0.45
"""Of a new word's drawing to the rest of them, as a share of the usual likeness."""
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


@dataclass(frozen=True)
class _Look:
    place: int
    sample: Sample
    scores: Scores
    tangle: float
    written: bool


def clean(
    samples: Sequence[Sample],
    classifier: Classifier,
    progress: Progress = silent,
    held_out: Iterable[Sample] = (),
) -> Cleaned:
    """Sort samples, in their order. Copies of `held_out` ones go too, so that none is learned."""
    originals: defaultdict[str, Originals] = defaultdict(Originals)
    for sample in held_out:
        originals[sample.word].twin_of(sample.sheet(), sample.source)
    words = classifier.words
    rejects: dict[int, Reject] = {}
    looks: defaultdict[str, list[_Look]] = defaultdict(list)
    for place, sample in enumerate(track(samples, "Cleaning", progress)):
        sheet = sample.sheet()
        if (twin := originals[sample.word].twin_of(sheet, sample.source)) and sheet.any():
            rejects[place] = Reject(sample, Reason.DUPLICATE, twin)
        elif probabilities := _read(sample, sheet, classifier):
            scores = np.array([probabilities[word] for word in words], np.float32)
            look = _Look(place, sample, scores, tangle(sheet), looks_written(sheet))
            looks[sample.word].append(look)
        else:
            rejects[place] = Reject(sample, Reason.BLANK)
    counts = Counter(sample.word for sample in samples)
    for group in looks.values():
        rejects.update(_judge(group, classifier, counts))
    return Cleaned(
        [sample for place, sample in enumerate(samples) if place not in rejects],
        [rejects[place] for place in sorted(rejects)],
    )


def _read(sample: Sample, sheet: Sheet, classifier: Classifier) -> Mapping[str, float]:
    if sample.strokes:
        return classifier.classify_strokes(sample.strokes).probabilities
    return classifier.classify(Image.fromarray(~sheet), Reading.DOODLE).probabilities


def _judge(
    group: list[_Look], classifier: Classifier, counts: Counter[str]
) -> Iterator[tuple[int, Reject]]:
    """Judge the drawings of one word."""
    word, words = group[0].sample.word, classifier.words
    scores = np.stack([look.scores for look in group])
    tangles = np.array([look.tangle for look in group])
    written, scribbled = np.array([look.written for look in group]), tangles > _SCRIBBLE_TANGLE
    if word in words:
        own = scores[:, words.index(word)]
        rivals = np.array([counts[other] * (other != word) for other in words])
        mix_up = _ODDS_OF_A_MIX_UP * scores @ rivals / max(rivals.sum(), 1)
        out = own < np.maximum(_TIMES_CHANCE / len(words), mix_up)
        # Grass looks written and a tornado scribbled, so what passes for its word stays.
        out |= (written | scribbled) & (own < classifier.pass_mark(word))
    else:
        # Whatever most of a new word's drawings look like is what the word looks like.
        written &= written.mean() < 0.5
        scribbled &= tangles > _TIMES_USUAL_TANGLE * np.median(tangles)
        out = written | scribbled
        out[~out] = _outliers(scores[~out])
    for index in np.flatnonzero(out):
        look = group[index]
        if written[index] or scribbled[index]:
            reason, like = Reason.WRITING if written[index] else Reason.SCRIBBLE, ""
        else:
            reason, like = Reason.WRONG_LABEL, words[look.scores.argmax()]
        yield look.place, Reject(look.sample, reason, like)


def _outliers(scores: Scores) -> Mask:
    """Drawings of one thing remind the model of the same words, even if it has no word for it."""
    if len(scores) < _FEWEST_TO_COMPARE:
        return np.zeros(len(scores), bool)
    profiles = np.log(scores + 1e-4)
    profiles -= profiles.mean(axis=1, keepdims=True)
    profiles /= np.linalg.norm(profiles, axis=1, keepdims=True) + 1e-9
    likeness = (profiles * (profiles.sum(axis=0) - profiles)).sum(axis=1)
    usual = np.median(likeness)
    return np.asarray(likeness < min(_LEAST_LIKENESS * usual, usual))

"""Have the generator try every word, and try again at the hard ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from classifier.doodle import DoodleModel
from training.artist.choosing import FEWEST, Attempt, recognised
from training.artist.sampling import Sampler
from training.artist.studies import Study

_TRIES_A_ROUND = 192
_BATCH_SIZE = 768
_MOST_ROUNDS = 4
_ENOUGH = 0.5
"""Recognised attempts, as a share of one round's tries."""


def attempts_by_word(
    sampler: Sampler,
    studies: Sequence[Study],
    words: Sequence[str],
    model: DoodleModel,
    effort: float,
) -> Iterator[tuple[int, list[Study], list[Attempt]]]:
    """Each word's number, studies and recognised attempts."""
    studies_of: defaultdict[int, list[Study]] = defaultdict(list)
    for study in studies:
        studies_of[study.word].append(study)
    tries = max(4 * FEWEST, round(_TRIES_A_ROUND * effort))
    labels, together = list(studies_of), _BATCH_SIZE // tries
    for start in range(0, len(labels), together):
        wanting = labels[start : start + together]
        attempts: dict[int, list[Attempt]] = {label: [] for label in wanting}
        for _ in range(_MOST_ROUNDS):
            subjects = [_subjects(studies_of[label], tries) for label in wanting]
            drawn = sampler.draw(np.concatenate(subjects))
            for at, label in enumerate(wanting):
                attempts[label] += recognised(drawn[at * tries :][:tries], words[label], model)
            # A word with hardly any would not reach a gallery in all the rounds.
            hopeful = range(FEWEST // _MOST_ROUNDS, round(_ENOUGH * tries))
            if not (wanting := [label for label in wanting if len(attempts[label]) in hopeful]):
                break
        for label, found in attempts.items():
            yield label, studies_of[label], found


def _subjects(studies: Sequence[Study], count: int) -> NDArray[np.int32]:
    """Poses and lengths are as common as they are among the studies."""
    rows = [(study.word, study.pose, sum(map(len, study.strokes))) for study in studies]
    return np.resize(np.array(rows, np.int32), (count, 3))

"""Learn the operator's and players' doodles in the last layer alone.

It takes seconds, and since nothing else moves, the other words and the houses stay as they were.
"""

from collections import Counter
from random import Random

import numpy as np

from training.doodle.material import ANCHORS_A_WORD, Material
from training.doodle.network import build_network
from training.doodle.own_ink import varied
from training.doodle.watching import Body, watched
from training.job import Job
from training.retraining.findings import Curves
from training.retraining.outputs import Layer, Rows, refit, stand_ins, top1

_VIEWS_OF_A_NEW_WORD = 240
_VIEWS_OF_A_KNOWN_DRAWING = 3
_FEWEST_ANCHORS_A_WORD = 5
_STIFFNESS = 1.0


def learn_own(
    weights: list[np.ndarray],
    words: list[str],
    material: Material,
    job: Job,
    reserve: float,
    curves: Curves,
) -> tuple[list[np.ndarray], Counter[str]]:
    """Return weights with an output for each of `words`, and the public drawings that were used.

    It looks at public drawings until only `reserve` seconds of the job are left.
    """
    *frozen, kernel, bias = weights
    network = build_network(len(bias), "float32")
    network.set_weights(weights)
    body, random, layer = Body(network), Random(job.seed), np.vstack([kernel, bias])
    tally = Counter(sample.word for sample in material.own)
    views = [
        sample
        for sample in material.own
        for _ in range(_views(tally[sample.word], new=words.index(sample.word) >= len(bias)))
    ]
    job.progress("Studying drawings", 0)
    own = Rows(
        body.features(varied(sample, random) for sample in views),
        np.array([words.index(sample.word) for sample in views]),
    )
    anchored = {word: each for word, each in material.anchors.items() if word in words[: len(bias)]}
    rounds = []
    for turn in range(ANCHORS_A_WORD):
        job.progress("Studying drawings", turn / ANCHORS_A_WORD)
        if turn >= _FEWEST_ANCHORS_A_WORD and job.seconds_left() < reserve:
            break
        rounds.append(body.features(varied(s[turn % len(s)], random) for s in anchored.values()))
    job.progress("Studying drawings", 1)
    labels = np.tile([words.index(word) for word in anchored], len(rounds))
    anchors = stand_ins(layer, Rows(np.concatenate(rounds), labels), own, job.seed)
    groups = watched(body, material, words)

    def note(done: float, loss: float, so_far: Layer) -> None:
        curves.add(len(curves.loss) + 1, loss, top1(so_far, groups))
        job.progress("Learning", done)

    layer = refit(layer, anchors, own, np.array([tally[word] for word in words]), _STIFFNESS, note)
    job.progress("Learning", 1)
    used = Counter({word: min(len(each), len(rounds)) for word, each in anchored.items()})
    return [*frozen, layer[:-1], layer[-1]], used


def _views(drawings: int, new: bool) -> int:
    views = max(1, _VIEWS_OF_A_NEW_WORD // drawings)
    return views if new else min(views, _VIEWS_OF_A_KNOWN_DRAWING)

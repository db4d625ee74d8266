import numpy as np
import pytest

from training.retraining.gate import judge
from training.retraining.trial import Marks, Trial

OLD = ["lion", "snake", *(f"word {number}" for number in range(8))]
EACH = 100


def marks(labels, truth, misses):
    """Each label is right but for its misses, where three other guesses come before it."""
    probabilities = np.zeros((len(truth), len(labels)), np.float32)
    for row, label in enumerate(truth):
        if label in labels and row % EACH >= misses.get(label, 0):
            probabilities[row, labels.index(label)] = 1
        else:
            others = [at for at, other in enumerate(labels) if other != label]
            probabilities[row, others[:3]] = 1 / 3
    return Marks(labels, truth, probabilities)


def ruling(labels, misses):
    truth = [label for label in dict.fromkeys([*OLD, *labels]) for _ in range(EACH)]
    return judge(Trial(marks(OLD, truth, {"word 0": 20}), marks(labels, truth, misses)))


@pytest.mark.parametrize(
    ("labels", "misses", "passed", "reason"),
    [
        (OLD, {"word 0": 19}, True, "0.10 points better"),
        (OLD, {"word 0": 20}, False, "no better"),
        (OLD, {"word 0": 21}, False, "no better"),
        (OLD[:-1], {}, False, "has lost word 7"),
        ([*OLD, "new"], {"word 0": 29, "new": 50}, True, "has learned new"),
        ([*OLD, "new"], {"word 0": 30}, False, "1.0 points worse"),
        ([*OLD, "new"], {"word 0": 20, "new": 51}, False, "has not learned new"),
        (OLD, {"lion": 2}, True, "better"),
        (OLD, {"lion": 3}, False, "Gryffindor would lose 3.0 points"),
        ([*OLD, "new"], {"snake": 3}, False, "Slytherin would lose 3.0 points"),
    ],
)
def test_the_gate(labels, misses, passed, reason):
    found = ruling(labels, misses)
    assert found.passed is passed
    assert reason in found.reason


def test_a_label_with_many_samples_counts_no_more_than_the_others():
    truth = ["word 1"] * (9 * EACH) + ["word 2"] * EACH
    trial = Trial(marks(OLD, truth, {"word 1": 10}), marks(OLD, truth, {"word 2": 30}))
    assert not judge(trial).passed

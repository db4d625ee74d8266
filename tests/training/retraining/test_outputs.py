import numpy as np
import pytest

from training.retraining.outputs import Rows, logits_of, refit, stand_ins

KNOWN, WIDTH = 20, 40
CENTRES = np.random.default_rng(0).uniform(0, 1, (KNOWN + 1, WIDTH)).astype(np.float32)
CENTRES[KNOWN] = 0.6 * CENTRES[KNOWN] + 0.4 * CENTRES[KNOWN - 1]
LAYER = 4 * np.vstack([CENTRES[:KNOWN].T, -(CENTRES[:KNOWN] ** 2).sum(axis=1) / 2])
COUNTS = np.array([0] * KNOWN + [30])


def rows(labels, seed, each=30):
    labels = np.repeat(labels, each)
    noise = np.random.default_rng(seed).normal(0, 0.2, (len(labels), WIDTH)).astype(np.float32)
    return Rows(CENTRES[labels] + noise, labels)


def right(layer, labels):
    unseen = rows(labels, seed=9, each=100)
    return (logits_of(layer, unseen.features).argmax(axis=1) == unseen.labels).mean()


@pytest.mark.parametrize("biased", [True, False])
def test_a_new_label_is_learned_and_no_other_output_moves(biased):
    layer = refit(LAYER, rows(range(KNOWN), 1), rows([KNOWN], 2), COUNTS, 1, print, biased=biased)
    assert np.array_equal(layer[:, :KNOWN], LAYER)
    assert bool(layer[-1, -1] != LAYER[-1].mean()) is biased
    assert right(layer, [KNOWN]) > 0.9
    assert right(layer, range(KNOWN)) > right(LAYER, range(KNOWN)) - 0.01


def test_stand_ins_keep_a_new_label_from_swallowing_those_without_samples():
    few, own, absent = rows(range(3), 1), rows([KNOWN], 2), range(3, KNOWN)
    bare, guarded = (
        refit(LAYER, anchors, own, COUNTS, 1, print)
        for anchors in (few, stand_ins(LAYER, few, own, seed=0))
    )
    assert 1 - right(guarded, absent) < (1 - right(bare, absent)) / 2
    assert right(guarded, [KNOWN]) > 0.8

import numpy as np
import pytest

from classifier.network import softmax
from training import metrics


def test_top_k():
    scores = np.array([[0.5, 0.3, 0.2]] * 4, np.float32)
    assert [metrics.top_k(scores, np.array([0, 0, 1, 2]), k) for k in (1, 2, 3)] == [0.5, 0.75, 1]


def test_calibration_undoes_overconfidence():
    generator = np.random.default_rng(0)
    fair = generator.normal(0, 2, (5000, 10)).astype(np.float32)
    labels = (fair + generator.gumbel(size=fair.shape)).argmax(axis=1)
    assert metrics.fit_temperature(2 * fair, labels) == pytest.approx(2, abs=0.1)
    assert metrics.calibration_error(softmax(fair), labels) < 0.03
    assert metrics.calibration_error(softmax(2 * fair), labels) > 0.15

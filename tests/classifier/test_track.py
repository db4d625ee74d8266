"""The stroke model and its input."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.strokes import lines_of
from classifier.track import FEATURES, LIFTED, STEPS, simplified, to_tracks

SQUARE = [(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)]
points = st.tuples(st.integers(-500, 500), st.integers(-500, 500))
drawings = st.lists(st.lists(points, min_size=1, max_size=12), min_size=1, max_size=8)


def track_of(strokes):
    return to_tracks([simplified(lines_of(strokes))])[0]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(drawings, min_size=1, max_size=4))
def test_a_drawing_has_the_same_track_alone_as_in_a_batch(batch):
    together = to_tracks([simplified(lines_of(drawing)) for drawing in batch])
    assert together.shape == (len(batch), STEPS, FEATURES)
    assert np.isfinite(together).all()
    for track, drawing in zip(together, batch, strict=True):
        np.testing.assert_allclose(track[:, :2], track_of(drawing)[:, :2], atol=1e-3)


def test_a_dense_ring_keeps_its_corners_and_its_start():
    dense = np.concatenate([np.linspace(a, b, 50) for a, b in itertools.pairwise(SQUARE)])
    np.testing.assert_allclose(track_of([dense * 1e6]), track_of([SQUARE]), atol=1e-3)


def test_the_way_between_two_lines_is_marked_as_lifted():
    track = track_of([[(0, 0), (100, 0)], [(100, 100), (0, 100)]])
    going_down = track[:, 3] > 0.9
    assert going_down.any()
    assert track[going_down, LIFTED].all()
    assert not track[np.abs(track[:, 2]) > 0.9, LIFTED].any()


def test_a_word_that_the_stroke_model_lacks_keeps_its_probability(classifier):
    by_picture = {"square": 0.3, "circle": 0.3, "deathly hallows": 0.4}
    refined = classifier.strokes.refine(by_picture, lines_of([SQUARE]))
    assert refined["deathly hallows"] == 0.4
    assert refined["square"] > 0.5
    assert sum(refined.values()) == pytest.approx(1)

"""The shipped gallery, its file, and the smoothing of its lines."""

from itertools import combinations

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier import fingerprint, same_drawing
from classifier.gallery import Gallery, smoothed
from classifier.ink.sheet import draw_sheet
from classifier.model_folder import SHIPPED_MODELS, Manifest
from tests.training.artist.galleries import write_folder

GALLERY = Gallery()


def stroke(*points):
    return np.array(points, np.float32)


def ring(corners, radius):
    turns = np.arange(corners + 1) % corners * 2 * np.pi / corners
    return (128 + radius * np.stack([np.cos(turns), np.sin(turns)], axis=1)).astype(np.float32)


def test_it_has_a_dozen_drawings_of_300_known_words_in_3_mb():
    assert len(GALLERY.words) >= 300
    assert set(GALLERY.words) <= set(Manifest.read(SHIPPED_MODELS / "doodle").labels)
    assert min(len(GALLERY.drawings(word)) for word in GALLERY.words) >= 12
    assert sum(file.stat().st_size for file in (SHIPPED_MODELS / "artist").iterdir()) < 3e6


def test_a_words_drawings_all_differ():
    for word in GALLERY.words[::5]:
        prints = [fingerprint(draw_sheet(strokes)) for strokes in GALLERY.drawings(word)]
        assert not any(same_drawing(*pair) for pair in combinations(prints, 2)), word


def test_an_operators_gallery_comes_back_as_it_was_written(tmp_path):
    written = {
        "dot": [[stroke((0, 0))]],
        "tick": [[stroke((0, 9), (5, 255)), stroke((7, 7))], [stroke((1, 2), (3, 4), (5, 6))]],
    }
    write_folder(tmp_path / "artist", written)
    gallery = Gallery(tmp_path)
    assert gallery.words == ["dot", "tick"]
    assert repr({word: gallery.drawings(word) for word in gallery.words}) == repr(written)
    assert gallery.drawings("cat") == []


def test_a_simplified_circle_is_round_again():
    [curve] = smoothed([ring(10, 100)])
    assert np.abs(np.hypot(*(curve - 128).T) - 100).max() < 1


def test_a_hexagon_keeps_its_corners_and_straight_sides():
    [curve] = smoothed([ring(6, 120)])
    assert np.hypot(*(curve - 128).T).min() < 120 * np.cos(np.pi / 6) + 1


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 255), st.integers(0, 255)), min_size=1, max_size=8))
def test_any_line_is_smoothed_through_its_own_points(points):
    [curve] = smoothed([stroke(*points)])
    assert curve.dtype == np.float32
    assert 0 <= curve.min() <= curve.max() <= 255
    assert np.allclose(curve[[0, -1]], [points[0], points[-1]], atol=0.01)
    assert np.abs(curve[:, None] - points).sum(axis=2).min(axis=0).max() < 0.01

"""The shipped kana model, and the ways from a picture or strokes to its tile."""

from random import Random
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image, ImageOps

from benchmarks.junk import scribble
from benchmarks.scenes import SCENES
from benchmarks.scenes.pen import clean, encoded
from classifier import Kind, Reading, fingerprint, same_drawing
from classifier.kana import KANA
from classifier.kana.tile import TILE_SIDE, tile_of_ink
from classifier.model_folder import SHIPPED_MODELS
from tests.play.brushes import strokes_of
from tests.play.pens import WORDS, lines_of
from training.datasets.kmnist import read_kmnist


def passed_as(classifier, sent):
    read = classifier.classify_strokes if isinstance(sent, list) else classifier.classify
    best = read(sent, Reading.KANA).guesses[0]
    return best.label if best.probability >= classifier.kana.pass_mark else None


def test_the_whole_model_folder_is_under_3_mb():
    assert sum(file.stat().st_size for file in (SHIPPED_MODELS / "kana").iterdir()) < 3_000_000


@pytest.mark.parametrize(
    ("count", "send"),
    [
        (300, lambda old: old),
        (300, ImageOps.invert),
        (40, lambda old: old.resize((280, 280), Image.Resampling.NEAREST)),
        (40, lambda old: encoded(ImageOps.invert(old).resize((333, 333)), "JPEG")),
        (20, lambda old: ImageOps.expand(old.resize((90, 90)), (20, 200, 300, 40))),
    ],
    ids=["as published", "dark on light", "in blocks", "as a large JPEG", "on a page"],
)
def test_old_forms_in_either_polarity_at_any_size(classifier, shared, count, send):
    test = read_kmnist(shared / "data/kmnist", "test")
    right = [
        classifier.classify(send(Image.fromarray(picture)), Reading.KANA).guesses[0].label
        == KANA[label]
        for picture, label in zip(test.pictures[:count], test.labels, strict=False)
    ]
    assert fmean(right) >= 0.98 - 2 / count


@pytest.mark.parametrize("kana", KANA)
def test_a_modern_form_passes_as_strokes_and_in_any_pen(classifier, kana):
    strokes = strokes_of(kana, hand=1)
    hairline, chalk = clean(strokes, 700, 1), clean(strokes, 200, 12, "yellow", "darkgreen")
    assert [passed_as(classifier, sent) for sent in (strokes, hairline, chalk)] == [kana] * 3


@pytest.mark.parametrize("scene", ["Paper photo", "Tiny on a big page", "Screenshot of an app"])
def test_a_character_is_found_in_a_scene(classifier, scene):
    for hand, kana in enumerate("おつれ"):
        assert passed_as(classifier, SCENES[scene](strokes_of(kana, hand), Random(hand))) == kana


def test_scribbles_and_doodles_hardly_ever_pass(classifier):
    junk = [scribble(Random(seed)) for seed in range(40)]
    junk += [[line.points for line in lines_of(word, hand)] for word in WORDS for hand in range(5)]
    assert fmean(passed_as(classifier, strokes) is not None for strokes in junk) < 0.1
    assert classifier.classify_strokes(junk[-1], Reading.KANA).doubtful


@pytest.mark.parametrize("size", [(1, 1), (28, 28), (600, 400)])
@pytest.mark.parametrize("colour", ["white", "black"])
def test_nothing_is_blank(classifier, size, colour):
    assert classifier.classify(Image.new("RGB", size, colour), Reading.KANA).kind is Kind.BLANK
    assert classifier.classify_strokes([], Reading.KANA).kind is Kind.BLANK


def test_a_picture_of_canvas_lines_has_their_fingerprint(classifier):
    def mark(hand, width):
        verdict = classifier.classify(clean(strokes_of("ま", hand), 400, width), Reading.KANA)
        return fingerprint(verdict.sheet)

    lines = fingerprint(classifier.classify_strokes(strokes_of("ま", 1)).sheet)
    assert same_drawing(lines, mark(1, 9))
    assert not same_drawing(lines, mark(2, 9))


@settings(max_examples=40)
@given(arrays(np.uint8, st.tuples(st.integers(1, 120), st.integers(1, 120))))
def test_any_greys_get_a_verdict_and_a_tile(classifier, greys):
    assert tile_of_ink(greys).shape == (TILE_SIDE, TILE_SIDE)
    verdict = classifier.classify(Image.fromarray(greys), Reading.KANA)
    assert verdict.kind is Kind.BLANK or 0 < sum(verdict.probabilities.values()) <= 1.001

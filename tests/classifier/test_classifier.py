import gc
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import psutil
import pytest

from benchmarks.scenes.screens import dark_mode
from classifier import (
    HOUSE_OF_BEAST,
    HOUSES,
    Classifier,
    Kind,
    Reading,
    fingerprint,
    same_drawing,
)
from classifier.houses import sort_into_house
from classifier.model_folder import SHIPPED_MODELS, Manifest
from tests.classifier.scenes import FLAG, SHAPES, clean, encoded


@pytest.mark.parametrize("word", ["envelope", "ladder", "snowman", "sun", "umbrella"])
def test_a_plain_drawing_is_named_from_strokes_and_from_a_picture(classifier, word):
    for verdict in (
        classifier.classify_strokes(SHAPES[word]),
        classifier.classify(encoded(clean(SHAPES[word]))),
    ):
        assert (verdict.kind, verdict.guesses[0].label) == (Kind.DOODLE, word)
        assert verdict.probabilities[word] >= classifier.pass_mark(word)
        assert sum(verdict.probabilities.values()) == pytest.approx(1, abs=1e-4)
        assert verdict.beast in HOUSES[verdict.house]


def test_scribbling_is_no_way_to_win_any_word(classifier):
    random, wins = Random(0), Counter()
    for _ in range(100):
        scribble = [[(random.random(), random.random()) for _ in range(random.randint(20, 60))]]
        probabilities = classifier.classify_strokes(scribble).probabilities
        wins.update(word for word, p in probabilities.items() if p >= classifier.pass_mark(word))
    assert max(wins.values(), default=0) <= 15


def test_sorting_guesses_only_house_animals_and_agrees_on_the_house(classifier):
    verdict = classifier.classify_strokes(FLAG, Reading.HOUSE)
    assert set(verdict.probabilities) == set(HOUSE_OF_BEAST) <= set(classifier.words)
    assert sum(verdict.probabilities.values()) == pytest.approx(1)
    assert verdict.house == classifier.classify_strokes(FLAG).house


def test_a_house_wins_by_its_animals_together():
    probabilities = {"cat": 0.4, "lion": 0.25, "owl": 0.2, "bird": 0.15}
    assert sort_into_house(probabilities) == ("Ravenclaw", "owl")


def test_the_operators_model_comes_first_with_its_own_labels(tmp_path):
    folder = shutil.copytree(SHIPPED_MODELS / "doodle", tmp_path / "doodle")
    manifest = Manifest.read(folder)
    labels = ["letter" if word == "envelope" else word for word in manifest.labels]
    replace(manifest, labels=labels).write(folder)
    assert Classifier(tmp_path).classify_strokes(SHAPES["envelope"]).guesses[0].label == "letter"


def test_threads_get_the_answers_that_one_would(classifier):
    drawings = list(SHAPES.values()) * 20
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(classifier.classify_strokes, drawings))
    assert together == [classifier.classify_strokes(strokes) for strokes in drawings]


def test_memory_levels_off_over_thousands_of_predictions(classifier):
    def memory_after(count):
        for _ in range(count):
            classifier.classify_strokes(FLAG)
        gc.collect()
        return psutil.Process().memory_info().rss

    warm = memory_after(200)
    assert memory_after(2000) - warm < 8 << 20


def test_a_fingerprint_survives_a_new_size_and_colour_but_tells_drawings_apart(classifier):
    def mark(picture):
        return fingerprint(classifier.classify(picture).sheet)

    original = mark(clean(FLAG, 500, 5))
    assert same_drawing(original, mark(encoded(clean(FLAG, 500, 5).reduce(2), "JPEG", quality=50)))
    assert same_drawing(original, mark(dark_mode(FLAG, Random(0))))
    assert not any(same_drawing(original, mark(clean(strokes))) for strokes in SHAPES.values())

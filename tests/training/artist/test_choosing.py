"""Which of the generator's attempts are hung."""

import numpy as np
import pytest

from classifier.doodle import DoodleModel
from classifier.model_folder import SHIPPED_MODELS
from tests.training.artist.galleries import strokes_of_hand
from tests.training.doodles import write_drawings
from training.artist.choosing import FEWEST, Attempt, choose, recognised
from training.artist.copies import Sources
from training.artist.retracing import without_retracing
from training.artist.studies import Study
from training.datasets.quickdraw import read_drawings


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    return read_drawings(write_drawings(tmp_path_factory.mktemp("train"), ["sun"], 30, held_out=0))


def suns(count, first=5000):
    return [strokes_of_hand("sun", hand) for hand in range(first, first + count)]


def hung(drawings, people):
    """The model is as sure of one as of another."""
    attempts = [Attempt(strokes, 0.9, 0.9) for strokes in drawings]
    studies = [Study(people.strokes(index), 0, 0) for index in range(30)]
    return choose(attempts, studies, Sources(people, 0))


def among(chosen, drawings):
    return sum(any(each is strokes for strokes in drawings) for each in chosen)


def test_other_words_and_unfinished_attempts_are_not_recognised():
    good = suns(3)
    drawings = [[], strokes_of_hand("ladder", 1), *good]
    found = recognised(drawings, "sun", DoodleModel(SHIPPED_MODELS / "doodle"))
    assert repr([attempt.strokes for attempt in found]) == repr(good)


def test_no_near_copy_of_a_persons_drawing_is_hung(people):
    shake = np.random.default_rng(0)
    copies = [
        [line + shake.uniform(-1, 1, line.shape).astype("f") for line in people.strokes(index)]
        for index in range(30)
    ]
    chosen = hung(copies + suns(FEWEST + 3), people)
    assert len(chosen) >= FEWEST
    assert among(chosen, copies) == 0


def test_a_few_drawings_many_times_over_make_no_gallery(people):
    assert hung(suns(FEWEST - 1) * 5, people) == []


def test_whole_drawings_beat_bare_ones_and_ones_gone_over_twice(people):
    whole = suns(30)
    bare = [strokes[:4] for strokes in suns(30, first=6000)]
    stuttered = [strokes * 2 for strokes in suns(30, first=7000)]
    assert among(hung(bare + stuttered + whole, people)[:6], whole) >= 5


def test_a_line_drawn_again_is_left_out_but_crossing_lines_and_dots_stay():
    ladder = [*strokes_of_hand("ladder", 1), np.array([[5, 5]], np.float32)]
    again = ladder[0][::-1] + np.float32(2)
    kept = without_retracing([*ladder, again])
    assert len(kept) == among(kept, ladder) == len(ladder)

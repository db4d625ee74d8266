"""The stroke generator: how it sees drawings, and that it learns to make them."""

from itertools import islice

import keras
import numpy as np
import pytest

from classifier.doodle import DoodleModel
from classifier.ink.sheet import draw_sheet, fit_points
from classifier.model_folder import SHIPPED_MODELS
from tests.training.artist.galleries import strokes_of_hand
from training.artist.batches import batch_of, study_batches
from training.artist.moves import GRID, Pen, moves_of, strokes_of
from training.artist.network import Generator
from training.artist.sampling import Sampler
from training.artist.studies import Study
from training.loop import Schedule, fit

WORDS = ["stairs", "triangle"]
UNWARPED = np.eye(2, dtype=np.float32)


def batch(hands, length=12):
    studies = [Study(strokes_of_hand(WORDS[hand % 2], hand), hand % 2, 0) for hand in hands]
    return batch_of([(study, moves_of(study.strokes, UNWARPED)) for study in studies], length)


@pytest.fixture(scope="module")
def generator(tmp_path_factory):
    keras.utils.set_random_seed(0)
    generator = Generator(len(WORDS), "float32")
    batches = (batch(range(step * 4, step * 4 + 4)) for step in range(45))
    checkpoint = tmp_path_factory.mktemp("artist") / "checkpoint.npz"
    schedule = Schedule(1, 4e-3, 0, clock=lambda: 0)
    fit(generator, batches, schedule, checkpoint=checkpoint, on_step=lambda _: None)
    return generator


def test_a_drawing_survives_the_grid():
    strokes = strokes_of_hand("envelope", 1)
    back = strokes_of(moves_of(strokes, UNWARPED))
    assert list(map(len, back)) == list(map(len, strokes))
    before, after = (fit_points(np.concatenate(each)) for each in (strokes, back))
    assert np.abs(before - after).max() < 255 / GRID


def test_each_drawing_in_a_batch_ends_once_and_its_padding_wants_nothing():
    studies = [Study(strokes_of_hand(word, 1), 0, 0) for word in ("ladder", "stairs", "snowman")]
    for _, wanted in islice(study_batches(studies, seed=0), 4):
        for pens in wanted[..., 0]:
            [end] = np.flatnonzero(pens == Pen.REST)
            assert pens[:end].min() >= 0
            assert (pens[end + 1 :] == -1).all()


def test_one_move_at_a_time_from_memory_is_the_same_as_all_at_once(generator):
    rows, _ = batch([1000, 1001])
    subjects, situations = rows[:, 0, :2], rows[..., 4:]
    whole = generator.consider(subjects, situations)[0].numpy().reshape(*rows.shape[:2], -1)
    memories = None
    for at in range(5):
        state, memories = generator.consider(subjects, situations[:, at : at + 1], memories)
        assert np.allclose(state, whole[:, at], atol=1e-3)


def test_it_draws_the_word_that_it_is_asked_for(generator):
    model = DoodleModel(SHIPPED_MODELS / "doodle")
    subjects = np.array([(0, 0, 10), (1, 0, 4)] * 20, np.int32)
    drawn = Sampler(generator, seed=0).draw(subjects)
    answers = [model.read(draw_sheet(strokes)) for strokes in drawn]
    for label, word in enumerate(WORDS):
        assert sum(max(answer, key=answer.get) == word for answer in answers[label::2]) >= 10

"""From a data folder to a live gallery, and its evaluation."""

from itertools import count

import pytest

from classifier.gallery import Gallery
from tests.training.artist.galleries import strokes_of_hand, write_folder
from tests.training.doodles import write_drawings
from training.artist import recipe
from training.artist.evaluate import evaluate
from training.datasets.quickdraw import read_drawings
from training.errors import TrainingError
from training.job import Job

WORDS = ["envelope", "sun"]


@pytest.fixture
def job(tmp_path):
    write_drawings(tmp_path / "data/quickdraw/train", WORDS, 10)
    return Job(tmp_path / "data", tmp_path / "models", tmp_path / "new", minutes=0.001)


def drawings_of(words):
    return {word: [strokes_of_hand(word, hand) for hand in range(5000, 5003)] for word in words}


def test_only_words_that_the_generator_has_learned_are_hung(job, monkeypatch):
    """One step of training teaches nothing, so a hand that can draw only suns takes the pen."""
    hands = count(5000)
    monkeypatch.setattr(
        recipe.Sampler, "draw", lambda _, rows: [strokes_of_hand("sun", next(hands)) for _ in rows]
    )
    manifest = recipe.train(job)
    assert manifest.labels == ["sun"]
    assert manifest.measured["drawings"] >= 12


def test_a_run_that_drew_nothing_good_says_what_to_do(job):
    drawings = read_drawings(job.data / "quickdraw/train")
    with pytest.raises(TrainingError, match="more --minutes"):
        recipe.write_model({}, drawings, {}, job)
    assert not job.out.exists()


def test_a_gallery_that_would_lose_words_stays_a_candidate(job):
    write_folder(job.out, drawings_of(WORDS))
    assert "stays" in recipe.hang(job)
    assert Gallery(job.models).words == Gallery().words


def test_a_gallery_with_as_many_words_goes_live(job):
    write_folder(job.models / "artist", drawings_of(["ladder", "stairs"]))
    write_folder(job.out, drawings_of(WORDS))
    assert "is live" in recipe.hang(job)
    assert Gallery(job.models).words == WORDS


def test_the_shipped_gallery_has_no_unguessable_word():
    assert not recipe.unguessable_words() & set(Gallery().words)


def test_evaluation_finds_copies_and_drawings_of_the_wrong_thing(job):
    write_drawings(job.data / "quickdraw/test", WORDS, 1, held_out=0)
    copy = read_drawings(job.data / "quickdraw/train").strokes(0)
    gallery = {"envelope": [copy], "sun": drawings_of(["ladder"])["ladder"]}
    write_folder(job.models / "artist", gallery)
    overall, worst = evaluate(job.data, job.models).tables
    assert overall.rows[0][1:] == ("4", "25.0%", "25.0%", "1 of 4")
    assert worst.rows[0] == ("sun", "0.0%", "0.0%")

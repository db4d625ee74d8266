"""The real recipe, gate and report, on a few made tiles in place of Kuzushiji-MNIST."""

from functools import partial
from itertools import count, islice

import numpy as np
import pytest

from classifier import Classifier, Reading, versions
from classifier.kana import KANA
from classifier.kana.tile import tile_of_strokes
from classifier.model_folder import SHIPPED_MODELS
from tests.play.brushes import kana_picture, strokes_of
from tests.play.pens import picture_of
from tests.training.tiny_data import write_pictures
from training.datasets.kmnist import Characters, file_names
from training.errors import TrainingError
from training.job import Job
from training.kana import fonts, material, shelves
from training.kana.batches import varied_batches
from training.kana.evaluate import evaluate
from training.kana.rarity import chances_of
from training.kana.shelves import NONE, Shelf
from training.retraining.run import retrain

FONT = "sawarabi-gothic-medium.ttf"


def written(hands):
    return shelves.shelf_of(
        (tile_of_strokes(strokes_of(KANA[hand % 10], hand)), hand % 10) for hand in hands
    )


@pytest.fixture
def job(tmp_path, monkeypatch):
    """On a machine without the training fonts."""
    monkeypatch.setattr(material, "TRAINING_FONTS", {"absent.ttf": "fonts-absent"})
    data, models = tmp_path / "data", tmp_path / "models"
    (data / "kmnist").mkdir(parents=True)
    for part, made in (("train", written(range(300))), ("test", written(range(300, 320)))):
        for name, array in zip(file_names(part), (made.pictures, made.labels), strict=True):
            np.savez(data / "kmnist" / name, array)
    return Job(data, models, models / "kana.candidate", replaces_live=True, roots=[data])


@pytest.fixture
def font():
    return fonts.open_fonts([FONT]).get(FONT) or pytest.skip(f"needs {fonts.TEST_FONTS[FONT]}")


def test_a_new_form_is_learned_goes_live_and_is_rolled_back(job, tmp_path, monkeypatch):
    from training import loop
    from training.kana import recipe

    # Its clock counts steps, so a busy machine trains just as far.
    steps = partial(next, count())
    monkeypatch.setattr(recipe, "Schedule", lambda _, *rest: loop.Schedule(160, *rest, steps))
    # Modern forms keep their share, or the gate would rightly see them being forgotten.
    shares = dict.fromkeys(Shelf, 8) | {Shelf.OLD: 24, Shelf.MODERN: 24}
    monkeypatch.setattr("training.kana.batches._IN_A_BATCH", shares)
    ladders = [picture_of("ladder", hand) for hand in range(90)]
    write_pictures(job.data / "kana/KI", [*ladders, *ladders[:8]])
    write_pictures(job.data / "kana/ま", [kana_picture("れ", hand) for hand in range(4)])
    write_pictures(job.data / "kana/ん", ladders[:1])
    serving = Classifier(job.models)

    def ladder_as_ki():
        return serving.classify(picture_of("ladder", 99), Reading.KANA).probabilities["き"]

    assert ladder_as_ki() < 0.5
    outcome = retrain("kana", job, tmp_path / "reports")
    summary = " ".join(outcome.summary)
    assert outcome.live, summary
    for words in ("duplicate", "wrong label", "Left out: ん", "apt install fonts-absent"):
        assert words in summary
    assert "each character" in outcome.report.read_text("utf-8")
    assert serving.refresh()
    assert ladder_as_ki() > 0.5
    assert serving.classify(kana_picture("を"), Reading.KANA).guesses[0].label == "を"

    assert versions.roll_back(job.models, "kana")
    assert serving.refresh()
    assert ladder_as_ki() < 0.5


def test_training_needs_the_data_set(job, tmp_path):
    (job.data / "kmnist" / file_names("train")[1]).unlink()
    with pytest.raises(TrainingError, match="kmnist-train-labels"):
        retrain("kana", job, tmp_path / "reports")


def test_the_memory_stands_in_for_fonts(job):
    gathered = material.gather(job, remembering=SHIPPED_MODELS / "kana")
    assert set(gathered.to_learn[Shelf.MODERN].labels) == set(range(10))
    assert set(gathered.to_learn[Shelf.OTHER_CHARACTERS].labels) == {NONE}
    for tensors, wanted in islice(varied_batches(gathered.to_learn, 0), 3):
        assert tensors.shape == (len(wanted), 28, 28, 1)
        assert -0.001 < tensors.min() < tensors.max() < 1.001
        assert np.allclose(wanted.sum(axis=1), 1)
        assert set(wanted.argmax(axis=1)) == set(range(NONE + 1))


def test_a_memory_is_written_of_as_many_tiles_as_the_fonts_give(tmp_path):
    many = shelves.joined(*[written(range(20))] * 100)
    material.write_memory(material.Material(dict.fromkeys(Shelf, many)), tmp_path)
    with np.load(tmp_path / material.MEMORY_FILE) as saved:
        assert len(saved["MODERN_pictures"]) == len(saved["MODERN_labels"]) > 1000
        assert not [name for name in saved if name.startswith((Shelf.OLD.name, Shelf.DOODLES.name))]


def test_an_unusual_form_is_shown_more_often():
    usual = written(range(200))
    odd = Characters(written([203]).pictures, np.array([0], np.uint8))
    chances = chances_of(shelves.joined(usual, odd))
    assert chances[-1] > 3 * np.median(chances)


def test_no_test_font_is_trained_on():
    assert not set(fonts.TRAINING_FONTS.values()) & set(fonts.TEST_FONTS.values())


def test_a_font_gives_tiles_that_read_as_their_labels(classifier, font):
    made = list(shelves.modern_forms(font, np.random.default_rng(0)))[::5]
    right = [classifier.kana.read(tile)[KANA[label]] > 0.5 for tile, label in made]
    assert np.mean(right) > 0.9


def test_evaluation_measures_old_and_modern_forms(job, font, monkeypatch):
    monkeypatch.setattr("training.kana.evaluate.TEST_FONTS", {FONT: "", "absent.ttf": "fonts-a"})
    tables = {table.title: table.rows for table in evaluate(job.data, job.models).tables}
    assert [row[1] for row in tables["Accuracy"]] == ["20", "10", "100"]
    assert all(float(row[2].rstrip("%")) >= 90 for row in tables["Accuracy"])
    assert tables["Missing test fonts"] == [["apt install fonts-a"]]

import shutil

import numpy as np
import pytest

from classifier import Classifier, Kind
from classifier.model_folder import find_model
from classifier.photo.backbone import BACKBONE_FOLDER, Backbone
from classifier.photo.head import Head
from training.datasets.photos import fingerprint, list_photos
from training.dog.evaluate import evaluate
from training.dog.recipe import train
from training.errors import TrainingError
from training.job import Job

FOLDERS = {"Zebra dog": "dalmatian", "ami": "pug", "Ünter": "borzoi"}
"""Their order is neither the shipped model's nor the order in which they are made."""


def copy_some(source, target, count):
    target.mkdir(parents=True)
    for file in sorted(source.iterdir())[:count]:
        shutil.copyfile(file, target / file.name)


@pytest.fixture(scope="module")
def data(shared, tmp_path_factory):
    data = tmp_path_factory.mktemp("photos")
    for part, count, others in (("train", 5, 8), ("test", 2, 2)):
        for name, breed in FOLDERS.items():
            copy_some(shared / "data/dogs" / part / breed, data / "dogs" / part / name, count)
        for kind in ("people", "other"):
            copy_some(shared / "data" / kind / part, data / kind / part, others)
    (data / "dogs/train/ami/.DS_Store").touch()
    (data / "dogs/train/ami/Thumbs.db").touch()
    (data / "dogs/train/empty").mkdir()
    return data


@pytest.fixture(scope="module")
def models(models_home, data, tmp_path_factory):
    """With a newly trained head as the live one."""
    models = tmp_path_factory.mktemp("models")
    shutil.copytree(models_home / BACKBONE_FOLDER, models / BACKBONE_FOLDER)
    train(Job(data, models, models / "dog"))
    return models


def rows(report):
    return {row[0]: row[1:] for table in report.tables for row in table.rows}


def test_each_folders_dogs_get_its_name(data, models):
    classifier = Classifier(models)
    for photo in list_photos(data, "test"):
        verdict = classifier.classify(photo.path)
        assert verdict.kind is photo.kind
        if photo.breed:
            assert verdict.guesses[0].label == photo.breed
            assert verdict.probabilities.keys() == FOLDERS.keys()


def test_a_second_run_gives_the_same_head_without_the_backbone(data, models, tmp_path, monkeypatch):
    monkeypatch.delattr(Backbone, "grid")
    train(Job(data, models, tmp_path))
    assert np.array_equal(Head.read(tmp_path).breeds, Head.read(find_model("dog", models)).breeds)


def test_two_breeds_alone_keep_the_live_models_kinds(data, models, tmp_path):
    for name in ("ami", "Ünter"):
        shutil.copytree(data / "dogs/train" / name, tmp_path / "dogs/train" / name)
    shutil.copytree(models / BACKBONE_FOLDER, tmp_path / "models" / BACKBONE_FOLDER)
    warnings = []
    train(Job(tmp_path, models, tmp_path / "models/dog", warn=warnings.append))
    assert "people/train" in warnings[0]
    classifier = Classifier(tmp_path / "models")
    assert classifier.classify(min((data / "people/test").iterdir())).kind is Kind.PERSON
    assert classifier.classify(min((data / "dogs/test/ami").iterdir())).guesses[0].label == "ami"


def test_bad_data_is_named_and_nothing_is_written(data, models, tmp_path):
    job = Job(tmp_path, models, tmp_path / "out")
    with pytest.raises(TrainingError, match="no photos"):
        train(job)
    shutil.copytree(data / "dogs/train/ami", tmp_path / "dogs/train/ami")
    with pytest.raises(TrainingError, match="two breeds"):
        train(job)
    (tmp_path / "dogs/train/pug").mkdir()
    (tmp_path / "dogs/train/pug/notes.txt").write_text("a good dog")
    with pytest.raises(TrainingError, match=r"notes\.txt"):
        train(job)
    assert not job.out.exists()


def test_the_fingerprint_follows_labels_and_not_file_names(data, tmp_path):
    dogs = shutil.copytree(data, tmp_path / "copy") / "dogs/train"
    before = fingerprint(list_photos(data, "train"))
    renamed = min((dogs / "Ünter").iterdir()).rename(dogs / "Ünter/z.jpg")
    assert fingerprint(list_photos(tmp_path / "copy", "train")) == before
    renamed.rename(dogs / "ami/z.jpg")
    assert fingerprint(list_photos(tmp_path / "copy", "train")) != before


def test_the_report_counts_misfiled_photos_as_misses(data, models, tmp_path):
    copy = shutil.copytree(data, tmp_path / "copy")
    min((copy / "dogs/test/ami").iterdir()).rename(copy / "dogs/test/Ünter/pug.webp")
    min((copy / "people/test").iterdir()).rename(copy / "other/test/person.webp")
    found = rows(evaluate(copy, models))
    assert found["Top-1"] == ["6", "83.3%"]
    assert found["Top-3"] == ["6", "100.0%"]
    assert found["Ünter"] == ["ami", "1"]
    assert found["Other things"] == ["0", "1", "2", "0", "66.7%"]

import numpy as np
import pytest
from typer.testing import CliRunner

from bot.cli import app
from classifier import Classifier
from classifier.marking import Mark, Marker
from classifier.model_folder import Manifest
from tests.training.doodles import drawing_of, write_drawings


@pytest.fixture
def survey(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOODLEHAT_HOME", str(tmp_path))
    return lambda *more: CliRunner().invoke(app, ["survey", "--data", str(tmp_path), *more])


def markings(classifier, word, hands):
    drawings = ([np.transpose(stroke) for stroke in drawing_of(word, hand)] for hand in hands)
    return [
        Marker(classifier.models).mark(classifier.classify_strokes(each), word) for each in drawings
    ]


def test_new_norms_go_live_and_spread_fresh_drawings_over_the_percentiles(tmp_path, survey):
    write_drawings(tmp_path / "quickdraw/train", ["umbrella"], 80)
    write_drawings(tmp_path / "quickdraw/train", ["sun"], 5)
    classifier = Classifier(tmp_path / "models")
    assert markings(classifier, "sun", [0])[0].surveyed

    assert survey().exit_code == 0
    assert Manifest.read(tmp_path / "models/norms").labels == ["umbrella"]
    assert not markings(classifier, "sun", [0])[0].surveyed
    fresh = markings(classifier, "umbrella", range(5000, 5060))
    for mark in Mark:
        quartiles = np.percentile([marking.marks[mark] for marking in fresh], (25, 50, 75))
        assert quartiles == pytest.approx((25, 50, 75), abs=22)


def test_too_few_drawings_leave_the_norms_as_they_were(tmp_path, survey):
    write_drawings(tmp_path / "quickdraw/train", ["sun"], 5)
    result = survey()
    assert result.exit_code == 1
    assert "30 drawings" in result.output
    assert not (tmp_path / "models/norms").exists()


def test_a_model_is_never_replaced_by_norms(tmp_path, survey):
    write_drawings(tmp_path / "quickdraw/train", ["sun"], 30)
    (tmp_path / "doodle").mkdir()
    Manifest(["cat"], {}, "", 0, {}).write(tmp_path / "doodle")
    assert survey("--out", "doodle").exit_code == 1
    assert Manifest.read(tmp_path / "doodle").labels == ["cat"]

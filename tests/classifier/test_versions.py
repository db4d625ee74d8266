import shutil
from dataclasses import replace

import pytest

from bot.cli.warmup import warn_of_outdated
from classifier import Classifier, versions
from classifier.model_folder import NETWORK_FILE, POINTER_FILE, SHIPPED_MODELS, History, Manifest
from tests.classifier.scenes import SHAPES

SHIPPED = SHIPPED_MODELS / "doodle"


@pytest.fixture
def models(tmp_path):
    return tmp_path / "models"


def renaming_envelope(word, folder):
    shutil.copytree(SHIPPED, folder, ignore=shutil.ignore_patterns("*.npz"), dirs_exist_ok=True)
    manifest = Manifest.read(folder)
    labels = [word if label == "envelope" else label for label in manifest.labels]
    replace(manifest, labels=labels).write(folder)
    return folder


def promote(models, word):
    folder = renaming_envelope(word, models / "new")
    number = versions.live(models, "doodle").number
    return versions.promote(models, "doodle", folder, instead_of=number)


def name_for_envelope(classifier):
    return classifier.classify_strokes(SHAPES["envelope"]).guesses[0].label


def test_versions_go_live_and_are_rolled_back_without_a_restart(models):
    classifier = Classifier(models)
    assert not classifier.refresh()
    assert not versions.roll_back(models, "doodle")
    assert [promote(models, word) for word in ("letter", "post")] == [1, 2]
    assert name_for_envelope(classifier) == "envelope"
    for number, word in [(2, "post"), (1, "letter"), (0, "envelope")]:
        assert classifier.refresh()
        assert not classifier.refresh()
        assert name_for_envelope(classifier) == word
        assert versions.live(models, "doodle") == versions.Live(number, 345, outdated=False)
        assert versions.roll_back(models, "doodle") is bool(number)
    assert promote(models, "mail") == 3


def test_only_a_few_versions_are_kept_and_the_folder_can_be_moved(models, tmp_path):
    for count in range(versions.KEPT + 2):
        promote(models, f"letter {count}")
    assert len(list(models.glob("doodle/*/manifest.json"))) == versions.KEPT
    moved = models.rename(tmp_path / "elsewhere")
    for count in reversed(range(2, versions.KEPT + 2)):
        assert name_for_envelope(Classifier(moved)) == f"letter {count}"
        versions.roll_back(moved, "doodle")
    assert name_for_envelope(Classifier(moved)) == "envelope"


def test_a_model_judged_against_one_since_rolled_back_does_not_go_live(models):
    promote(models, "letter")
    versions.roll_back(models, "doodle")
    folder = renaming_envelope("post", models / "new")
    assert versions.promote(models, "doodle", folder, instead_of=1) is None
    assert name_for_envelope(Classifier(models)) == "envelope"


def test_a_swap_that_is_cut_short_changes_nothing(models, monkeypatch):
    promote(models, "letter")
    with monkeypatch.context() as patch:
        patch.setattr(History, "write", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            promote(models, "post")
    assert name_for_envelope(Classifier(models)) == "letter"
    promote(models, "mail")
    assert name_for_envelope(Classifier(models)) == "mail"


@pytest.mark.parametrize("file", [f"1/{NETWORK_FILE}", "1/manifest.json", POINTER_FILE])
def test_a_version_that_cannot_be_loaded_leaves_the_old_one_answering(models, file, caplog):
    classifier = Classifier(models)
    promote(models, "letter")
    (models / "doodle" / file).write_bytes(b"cut short")
    assert not classifier.refresh()
    assert not classifier.refresh()
    assert name_for_envelope(classifier) == "envelope"
    assert caplog.text.count("The doodle model stays as it was") == 1


def test_an_upgrade_keeps_a_retrained_model_and_says_so(models, tmp_path, monkeypatch, caplog):
    promote(models, "letter")
    warn_of_outdated(models)
    assert not caplog.text
    upgraded = renaming_envelope("mail", tmp_path / "package/doodle").parent
    (upgraded / "strokes").symlink_to(SHIPPED_MODELS / "strokes")
    monkeypatch.setattr("classifier.model_folder.SHIPPED_MODELS", upgraded)
    assert versions.live(models, "doodle").outdated
    assert name_for_envelope(Classifier(models)) == "letter"
    warn_of_outdated(models)
    assert "/retrain doodle" in caplog.text

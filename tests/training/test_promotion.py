import re
import shutil
from dataclasses import replace

import pytest

from classifier.model_folder import SHIPPED_MODELS, Manifest
from tests.training.doodles import write_drawings
from training.datasets.quickdraw import read_drawings
from training.doodle import trial
from training.progress import silent
from training.promotion import LIVE_TRIAL, TRIAL, objection

SHIPPED = SHIPPED_MODELS / "doodle"
LIVE = Manifest.read(SHIPPED)


@pytest.mark.parametrize(
    ("labels", "measured", "reason"),
    [
        (LIVE.labels[:-1], {TRIAL: 0.9, LIVE_TRIAL: 0.1}, "lacks 1 of its 345 labels .*zigzag"),
        (LIVE.labels, {"validation_top1": 1.0}, "too small"),
        (LIVE.labels, {TRIAL: 0.7499, LIVE_TRIAL: 0.75}, "75.00%.*the new one 74.99%"),
    ],
)
def test_the_live_model_stays(labels, measured, reason):
    assert re.search(reason, objection(SHIPPED, replace(LIVE, labels=labels, measured=measured)))


def test_a_model_that_is_as_good_may_bring_new_labels():
    new = replace(LIVE, labels=["wand", *LIVE.labels], measured={TRIAL: 0.75, LIVE_TRIAL: 0.75})
    assert objection(SHIPPED, new) is None


def relabelled(folder, labels):
    shutil.copytree(SHIPPED, folder)
    replace(LIVE, labels=labels).write(folder)
    return folder


@pytest.fixture
def every_word(tmp_path):
    """One held-out drawing of each word, and many of the sun. Most are triangles, so are missed."""
    folder = write_drawings(tmp_path / "data", ["triangle"], 0, held_out=1)
    for word in set(LIVE.labels) - {"triangle"}:
        shutil.copy(folder / "triangle.ndjson", folder / f"{word}.ndjson")
    write_drawings(folder, ["envelope"], 0, held_out=1)
    return write_drawings(folder, ["sun"], 0, held_out=20)


def test_a_trial_counts_each_word_equally(tmp_path, every_word, monkeypatch):
    swap = {"envelope": "cat", "cat": "envelope"}
    worse = relabelled(tmp_path / "worse", [swap.get(word, word) for word in LIVE.labels])
    monkeypatch.setattr(trial, "_FEWEST_DRAWINGS", 345)
    found = trial.compare(worse, SHIPPED, read_drawings(every_word), silent)
    assert found == pytest.approx({LIVE_TRIAL: 3 / 345, TRIAL: 2 / 345}, abs=0.5 / 345)


def test_there_is_no_trial_on_few_drawings_or_without_every_word(every_word, monkeypatch):
    assert trial.compare(SHIPPED, SHIPPED, read_drawings(every_word), silent) == {}
    monkeypatch.setattr(trial, "_FEWEST_DRAWINGS", 345)
    write_drawings(every_word, ["envelope"], 5, held_out=0)
    assert trial.compare(SHIPPED, SHIPPED, read_drawings(every_word), silent) == {}

"""`doodlehat train doodle` and `evaluate doodle` at a terminal, for a few words and a few steps."""

import shutil
import signal

import numpy as np
import pytest

from classifier import Classifier
from classifier.model_folder import SHIPPED_MODELS, Manifest
from tests.play.pens import lines_of
from tests.training.doodles import write_drawings
from tests.training.tiny_data import NEW_WORD, write_new_word

WORDS = ["umbrella", "envelope", "sun"]
SHIPPED = Manifest.read(SHIPPED_MODELS / "doodle")
SAVE_EACH_STEP = """
import signal
import training.loop as loop
# Whatever started the tests in the background may have had Ctrl+C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
save, loop._CHECKPOINT_SECONDS = loop._save, 0
loop._save = lambda *what: (save(*what), print("Saved", flush=True))
"""


@pytest.fixture
def data(tmp_path):
    write_drawings(tmp_path / "data/quickdraw/train", WORDS, 8)
    return tmp_path / "data"


def guesses(folder, tmp_path):
    classifier = Classifier(shutil.copytree(folder, tmp_path / "trying/doodle").parent)
    strokes = ([line.points for line in lines_of(word, 5000)] for word in WORDS)
    return [classifier.classify_strokes(each).guesses[0].label for each in strokes]


async def interrupt(launch, home, command):
    """Stop a run, and mark its checkpoint as all but done. Return how many samples it had seen."""
    stopped = await launch(*command, first=SAVE_EACH_STEP)
    await stopped.says("(Saved\n){3}")
    stopped.signal_group(signal.SIGINT)
    assert await stopped.ended() == 130
    assert "Traceback" not in stopped.err
    [checkpoint] = (home / "models").glob(".doodle-*[!l].npz")
    with np.load(checkpoint) as saved:
        saved = dict(saved)
    np.savez(checkpoint, **saved | {"done": 1.0})
    return saved["samples"]


async def test_a_long_run_trains_every_layer_and_goes_on_from_its_checkpoint(
    launch, home, data, tmp_path
):
    write_new_word(data)
    command = ("train", "doodle", "--data", data, "--out", "new", "--minutes", 600)
    seen = await interrupt(launch, home, command)
    run = await launch(*command)
    assert await run.ended() == 0, run.err
    assert "Training…" in run.err
    assert f"The report is {home / 'reports/doodle/report.html'}" in run.out
    assert not list((home / "models").glob(".doodle-*"))
    assert Classifier(home / "models").words == SHIPPED.labels

    new = Manifest.read(tmp_path / "new")
    assert new.labels == [*SHIPPED.labels, NEW_WORD]
    assert new.recipe["layers"] == "all"
    assert new.recipe["samples"] > SHIPPED.recipe["samples"] + seen
    assert guesses(tmp_path / "new", tmp_path) == WORDS


async def test_a_model_from_nothing_has_the_datas_words_and_can_be_evaluated(launch, home, data):
    command = ("train", "doodle", "--data", data, "--fresh", "--out", "new", "--minutes", 60)
    seen = await interrupt(launch, home, command)
    run = await launch(*command)
    assert await run.ended() == 0, run.err
    new = Manifest.read(data.parent / "new")
    assert new.labels == sorted(WORDS)
    assert new.recipe["samples"] > seen

    write_drawings(data / "quickdraw/test", ["sun", "ladder"], 6)
    for arguments, drawings in [((), "20"), (("--from", "new"), "10")]:
        run = await launch("evaluate", "doodle", "--data", data, *arguments)
        assert await run.ended() == 0
        await run.says(rf"Drawings\W+{drawings}\b")


async def test_a_model_that_lacks_words_is_kept_aside(launch, home, data):
    run = await launch("train", "doodle", "--fresh", "--minutes", 0.01, DOODLEHAT_DATA=data)
    assert await run.ended() == 0, run.err
    assert "The live doodle model stays, because the new one has lost" in run.out
    assert f"Wrote {home / 'models/doodle.candidate'}" in run.out
    assert Classifier(home / "models").words == SHIPPED.labels


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("evaluate", "doodle"), "--data or DOODLEHAT_DATA"),
        (("train", "doodle", "--data", "absent"), "There is no absent"),
        (("evaluate", "doodle", "--data", "data", "--from", "data"), "no doodle model in data"),
        (("evaluate", "doodle", "--from", SHIPPED_MODELS / "dog"), "no doodle model in"),
        (("train", "doodle", "--data", "data", "--out", "data"), "something other than a model"),
        (("train", "doodle", "--data", "data", "--out", "home/models/doodle"), "--out apart from"),
    ],
)
async def test_a_mistake_is_explained_before_any_training(launch, data, arguments, advice):
    assert advice in await (await launch(*arguments)).complaint()

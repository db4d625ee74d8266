"""`doodlehat train doodle` and `evaluate doodle`, on a few words and for a few steps."""

import shutil
import signal

import numpy as np
import pytest

from classifier import Classifier, versions
from classifier.model_folder import SHIPPED_MODELS, Manifest
from tests.play.pens import lines_of
from tests.training.doodles import write_drawings

WORDS = ["umbrella", "envelope", "sun"]
BRIEFLY = ("train", "doodle", "--minutes", "0.01")
SHIPPED = Manifest.read(SHIPPED_MODELS / "doodle")


@pytest.fixture
def data(tmp_path):
    write_drawings(tmp_path / "data/quickdraw/train", WORDS, 8)
    return tmp_path / "data"


def guesses(models):
    classifier = Classifier(models)
    strokes = ([line.points for line in lines_of(word, 5000)] for word in WORDS)
    return [classifier.classify_strokes(each).guesses[0].label for each in strokes]


async def test_a_small_folder_gives_a_model_but_leaves_the_live_one(launch, home, data, tmp_path):
    run = await launch(*BRIEFLY, DOODLEHAT_DATA=data)
    assert await run.ended() == 0, run.err
    candidate = home / "models/doodle.candidate"
    assert "The live model stays, because the data lacks 342 of its 345" in run.out
    assert f"Wrote {candidate}" in run.out
    reading, warning, *stages = run.err.splitlines()
    assert warning.startswith("This run cannot replace the live model")
    assert [reading, *stages] == ["Reading drawings…", "Training…", "Validating…"]
    assert Classifier(home / "models").words == SHIPPED.labels

    # A step or two teach nothing, so it knows these from the shipped model, under other numbers.
    shutil.copytree(candidate, tmp_path / "elsewhere/doodle")
    assert guesses(tmp_path / "elsewhere") == WORDS
    assert Manifest.read(candidate).recipe["samples"] > SHIPPED.recipe["samples"]

    write_drawings(data / "quickdraw/test", ["sun", "ladder"], 6)
    for arguments, drawings in [((), "20"), (("--from", candidate), "10")]:
        run = await launch("evaluate", "doodle", "--data", data, *arguments)
        assert await run.ended() == 0
        await run.says(rf"Drawings\W+{drawings}\b")


async def test_a_model_that_is_as_good_goes_live(launch, home, data):
    live = home / "models/doodle"
    first = await launch(*BRIEFLY, "--data", data, "--out", "first")
    assert await first.ended() == 0, first.err
    shutil.copytree(data.parent / "first", live)

    write_drawings(data / "quickdraw/train", [*WORDS, "ladder"], 8)
    few_will_do = "import training.doodle.trial as trial; trial._FEWEST_DRAWINGS = 12"
    second = await launch(*BRIEFLY, "--data", data, "--out", live, first=few_will_do)
    assert await second.ended() == 0, second.err
    assert "The game uses the new model" in second.out
    assert Classifier(home / "models").words == ["envelope", "ladder", "sun", "umbrella"]
    assert guesses(home / "models") == WORDS
    assert [folder.name for folder in live.parent.iterdir()] == ["doodle"]
    assert versions.roll_back(home / "models", "doodle")
    assert Classifier(home / "models").words == sorted(WORDS)


async def test_a_stopped_run_goes_on_from_its_checkpoint(launch, home, data):
    command = ("train", "doodle", "--data", data, "--fresh", "--out", "new", "--minutes")
    save_each_step = """
import training.loop as loop
save, loop._CHECKPOINT_SECONDS = loop._save, 0
loop._save = lambda *what: (save(*what), print("Saved", flush=True))
"""
    stopped = await launch(*command, 60, first=save_each_step)
    await stopped.says("(Saved\n){5}")
    stopped.signal_group(signal.SIGINT)
    assert await stopped.ended() == 130
    assert "Traceback" not in stopped.err
    [checkpoint] = (home / "models").glob("*fresh.npz")
    with np.load(checkpoint) as saved:
        saved = dict(saved)
    np.savez(checkpoint, **saved | {"done": 1.0})

    resumed = await launch(*command, 60)
    assert await resumed.ended() == 0, resumed.err
    assert Manifest.read(data.parent / "new").recipe["samples"] > saved["samples"]
    assert not checkpoint.exists()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("train", "doodle"), "--data or DOODLEHAT_DATA"),
        (("train", "doodle", "--data", "absent"), "There is no absent"),
        (("evaluate", "doodle", "--data", "data", "--from", "data"), "no doodle model in data"),
        (("evaluate", "doodle", "--from", SHIPPED_MODELS / "dog"), "no doodle model in"),
        (("train", "doodle", "--data", "data", "--out", "data"), "something other than a model"),
    ],
)
async def test_a_mistake_is_explained_before_any_training(launch, data, arguments, advice):
    assert advice in await (await launch(*arguments)).complaint()

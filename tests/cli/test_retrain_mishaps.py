"""Whatever befalls a training, the live model goes on serving and the message is clear."""

import os
import sys

import psutil
import pytest

from classifier import Classifier, versions
from tests.play.pens import picture_of
from tests.training.datasets.origin import published_lines, serving
from tests.training.doodles import drawing_of
from tests.training.tiny_data import write_new_word, write_public
from training.datasets.fetch.quickdraw import published_words

# This holds a trainer at one stage until the test ends it, so that no test races it.
HOLD = """
import threading, training.doodle.material as material
def clean(samples, classifier, progress, held_out):
    progress("Cleaning", 0)
    threading.Event().wait()
material.clean = clean
"""


@pytest.fixture
def data(home):
    write_new_word(write_public(home / "data"))
    return home / "data"


@pytest.fixture(autouse=True)
def live_model_stays(home):
    running = Classifier(home / "models")
    yield
    assert not running.refresh()
    assert versions.live(home / "models", "doodle").number == 0
    assert Classifier(home / "models").classify(picture_of("sun", 1)).guesses[0].label == "sun"


@pytest.mark.usefixtures("data")
async def test_a_second_training_is_refused_until_the_first_is_killed(trainer):
    first = await trainer("doodle", first=HOLD)
    await first.reaches("Cleaning")
    if sys.platform != "win32":
        assert psutil.Process(first.process.pid).nice() >= min(19, os.nice(0) + 1)
    assert "Another training is running" in await (await trainer("dog")).error()

    first.process.kill()
    await (await trainer("doodle", first=HOLD)).reaches("Cleaning")


@pytest.mark.usefixtures("data")
async def test_a_trainer_killed_just_before_the_swap(trainer, home):
    die = "import os, classifier.model_folder as m; m.History.write = lambda *_: os._exit(9)"
    run = await trainer("doodle", first=die)
    await run.ended()
    assert run.lines[-1]["stage"] == "Writing the report"
    assert (home / "models/doodle/1/manifest.json").exists()
    assert not (home / "reports/doodle").exists()


@pytest.mark.usefixtures("data")
async def test_it_ends_when_the_game_does(trainer):
    run = await trainer("doodle", first=HOLD)
    await run.reaches("Cleaning")
    run.process.stdin.close()
    await run.ended()
    assert run.lines[-1]["stage"] == "Cleaning"


@pytest.mark.usefixtures("data")
@pytest.mark.parametrize(
    "no_room",
    [
        "import training.machine as machine; machine._MEGABYTES_NEEDED = 1 << 40",
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))",
    ],
    ids=["at the start", "when the model is written"],
)
async def test_a_full_disk(trainer, home, no_room):
    assert "disk is full" in await (await trainer("doodle", first=no_room)).error()
    assert not list((home / "models").rglob("*.npz"))


async def test_missing_data_is_fetched_and_a_broken_download_is_explained(trainer, home):
    with serving() as origin:
        drawings = [drawing_of("sun", hand) for hand in range(3)]
        origin.files = {f"{w}.ndjson": published_lines(w, drawings) for w in published_words()[:2]}
        sentence = await (await trainer("doodle", DOODLEHAT_MIRROR=origin.address)).error()
        assert origin.address in sentence
        assert {name for name, _ in origin.asked} == origin.files.keys()
    assert not (home / "data/quickdraw").exists()


async def test_an_empty_data_folder_is_named_and_nothing_is_fetched(trainer, tmp_path):
    (empty := tmp_path / "empty").mkdir()
    with serving() as origin:
        origin.files = {f"{word}.ndjson": b"" for word in published_words()}
        run = await trainer("doodle", DOODLEHAT_DATA=empty, DOODLEHAT_MIRROR=origin.address)
        assert f"no QuickDraw drawings of the model's words in {empty}" in await run.error()
        assert not origin.asked


@pytest.mark.parametrize("file", ["quickdraw/train/sun.ndjson", "doodles/sun/one.png"])
async def test_an_unreadable_file_is_named(trainer, data, file):
    (data / file).parent.mkdir(exist_ok=True)
    (data / file).write_bytes(b"\xff\xfe not a drawing\n")
    assert str(data / file) in await (await trainer("doodle")).error()


async def test_a_data_folder_that_cannot_be_opened_is_named(trainer, home):
    (write_public(home / "data") / "doodles").write_text("A file, where a folder should be.")
    assert str(home / "data/doodles") in await (await trainer("doodle")).error()


async def test_a_few_words_alone_are_not_trained_on(trainer, home):
    write_public(home / "data")
    sentence = await (await trainer("doodle")).error()
    assert "nothing new to learn" in sentence
    assert "lacks 337 words" in sentence

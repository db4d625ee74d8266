"""`doodlehat train strokes` and `evaluate strokes`, for a few words and a few steps."""

import pytest

from classifier import Classifier, versions
from classifier.model_folder import SHIPPED_MODELS, Manifest
from tests.play.pens import lines_of
from tests.training.doodles import write_drawings

WORDS = ["envelope", "sun", "umbrella"]
SHIPPED = Manifest.read(SHIPPED_MODELS / "strokes")


@pytest.fixture
def data(tmp_path):
    write_drawings(tmp_path / "data/quickdraw/train", WORDS, 8)
    return tmp_path / "data"


async def test_a_model_goes_on_from_the_live_one_and_is_taken_up_without_a_restart(
    launch, home, data, tmp_path
):
    classifier = Classifier(home / "models")
    run = await launch("train", "strokes", "--data", data, "--out", "new", "--minutes", 0.05)
    assert await run.ended() == 0, run.err
    new = Manifest.read(tmp_path / "new")
    assert new.labels == SHIPPED.labels
    assert new.recipe["samples"] > SHIPPED.recipe["samples"]
    assert (home / "reports/strokes/report.html").exists()

    versions.promote(home / "models", "strokes", tmp_path / "new", instead_of=0)
    assert classifier.refresh()
    assert classifier.strokes.manifest == new
    drawn = ([line.points for line in lines_of(word, 5000)] for word in WORDS)
    assert [classifier.classify_strokes(each).guesses[0].label for each in drawn] == WORDS


async def test_data_that_lacks_words_cannot_replace_the_live_model(launch, data):
    run = await launch("train", "strokes", "--data", data)
    assert await run.ended() == 1
    assert "lacks 342 words" in " ".join(run.err.split())

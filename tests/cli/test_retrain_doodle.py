"""Real retraining of the doodle model, through the protocol that the game uses."""

import re
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bot.game.art import pack_lines
from classifier import Classifier, versions
from classifier.model_folder import SHIPPED_MODELS, Manifest, find_model
from storage import Database, chats, gifts
from tests.play.pens import WORDS, lines_of, picture_of
from tests.training.tiny_data import (
    NEW_WORD,
    hallows,
    picture_of_hallows,
    write_new_word,
    write_pictures,
    write_poison,
    write_public,
)

SHIPPED = Manifest.read(SHIPPED_MODELS / "doodle")
ODD_WORD = "<i>$a$ & $b_"


@pytest.fixture
def data(home):
    return write_public(home / "data")


def give(home, drawings):
    """Each is the word that it is given as, and its lines."""
    with closing(Database(f"sqlite:///{home}/doodlehat.sqlite")) as database:
        chat = database.run_now(chats.find_or_add, "web", "room")
        for number, (word, lines) in enumerate(drawings):
            gift = gifts.Gift(str(number), chat.id, f"web:{number}", word, pack_lines(lines))
            assert database.run_now(gifts.add, gift)


def guess(classifier, picture):
    return classifier.classify(picture).guesses[0].label


def check_report(outcome):
    shown = {Path(each["path"]).stem: each for each in outcome["pictures"]}
    assert shown.keys() >= {"before-and-after", "learning", "counts", "map"}
    assert {name for name in shown if shown[name]["has_drawings"]} == {"samples", "thrown-out"}
    for each in shown.values():
        with Image.open(each["path"]) as picture:
            assert np.asarray(picture).std() > 10
    page = Path(outcome["report"]).read_text()
    assert page.count('src="data:image/png') == len(shown)
    assert "&lt;i&gt;$a$ &amp;" in page
    assert "<i>" not in page


async def test_a_new_word_is_learned_answered_and_rolled_back(trainer, home, data):
    folder = write_new_word(data, ODD_WORD)
    shutil.copy(folder / "0.png", folder / "again.png")
    write_pictures(data / "doodles/scarce", [picture_of_hallows(500)])
    fair = [("sun", lines_of("sun", hand)) for hand in range(700, 706)]
    wrong = [("sun", lines_of("ladder", hand)) for hand in range(700, 706)]
    give(home, [*fair, *wrong, *[("rude word", lines_of("sun", hand)) for hand in range(20)]])
    serving = Classifier(home / "models")

    outcome = await (await trainer("doodle")).outcome()
    summary = " ".join(outcome["summary"])
    assert outcome["live"], summary
    assert f"learned {ODD_WORD.replace('_', ' ')}" in summary
    assert re.search(r"threw out .*wrong label: [3-6]", summary)
    assert "Left out: scarce" in summary

    assert serving.refresh()
    *old, new = serving.words
    assert old == SHIPPED.labels
    assert guess(serving, picture_of_hallows(1000)) == new
    verdict = serving.classify_strokes(hallows(1001))
    assert verdict.probabilities[new] >= serving.pass_mark(new)
    assert all(guess(serving, picture_of(word, 1000)) != new for word in WORDS)

    check_report(outcome)

    assert versions.roll_back(home / "models", "doodle")
    assert serving.refresh()
    assert serving.words == SHIPPED.labels


async def test_without_cleaning_poison_is_learned_and_the_gate_refuses_it(trainer, home, data):
    write_poison(data)
    write_new_word(data)
    outcome = await (await trainer("doodle", "--no-cleaning")).outcome()
    assert not outcome["live"]
    assert re.search(r"stays, because the new one is [\d.]+ points worse", outcome["summary"][0])
    assert Classifier(home / "models").words == SHIPPED.labels


async def test_after_an_upgrade_training_goes_on_from_the_better_model(trainer, home, data):
    models = home / "models"
    # An older shipped model, and one retrained from it, which both mix up two words.
    muddled = [{"sun": "ladder", "ladder": "sun"}.get(word, word) for word in SHIPPED.labels]
    for folder in (models / "doodle", models / "retrained"):
        shutil.copytree(SHIPPED_MODELS / "doodle", folder)
        replace(SHIPPED, labels=muddled).write(folder)
    versions.promote(models, "doodle", models / "retrained", instead_of=0)
    SHIPPED.write(models / "doodle")
    assert versions.live(models, "doodle").outdated

    write_new_word(data)
    outcome = await (await trainer("doodle")).outcome()
    assert "The upgrade's model is better, so training went on from that." in outcome["summary"]
    assert versions.live(models, "doodle") == versions.Live(2, len(muddled) + 1, outdated=False)
    assert Manifest.read(find_model("doodle", models)).labels == [*SHIPPED.labels, NEW_WORD]
    assert guess(Classifier(models), picture_of("sun", 1000)) == "sun"

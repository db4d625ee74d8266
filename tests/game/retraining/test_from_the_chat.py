"""Real training, ordered in the room."""

import os
import shutil

import pytest

from classifier import Classifier
from tests.cli.process import environment
from tests.platforms.web.table import open_table
from tests.training import tiny_data


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def trainers_settings(home, subject, monkeypatch):
    """It finds them in the environment, as it does in a real game."""
    monkeypatch.chdir(home.parent)
    wanted = environment(home, DOODLEHAT_DATA=home / "data")
    for name in os.environ.keys() - wanted.keys():
        monkeypatch.delenv(name)
    for name, value in wanted.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def database_url(empty_database, home):
    return f"sqlite:///{shutil.copy(empty_database, home / 'doodlehat.sqlite')}"


@pytest.fixture
def subject(request, home):
    """A model, the label that it is to learn, and a picture of that which it won't train on."""
    if request.param == "doodle":
        tiny_data.write_new_word(tiny_data.write_public(home / "data"))
        return "doodle", tiny_data.NEW_WORD, tiny_data.picture_of_hallows(1000)
    shared, models_home = map(request.getfixturevalue, ("shared", "models_home"))
    tiny_data.install_dogs_without_new_breed(home / "models", models_home)
    tiny_data.write_new_breed(home / "data", shared)
    return "dog", tiny_data.NEW_BREED, tiny_data.photos_of(tiny_data.NEW_BREED, shared, "test")[0]


@pytest.fixture
def classifier(home, subject):
    return Classifier(home / "models")


@pytest.mark.parametrize("subject", ["doodle", "dog"], indirect=True)
async def test_a_new_label_is_learned_answered_and_rolled_back(game, subject):
    model, label, picture = subject
    async with open_table(game) as table:
        owner, player, _ = table.seats

        async def knows_it():
            await player.command("/hat", picture)
            return label in table.public[-1].text.splitlines()[0].lower()

        await owner.command(f"/retrain {model} 2")
        assert not await knows_it()
        await game.trainer.settle()
        await table.settle()
        assert f"The new {model} model is live" in table.public[-1].text
        assert sum(bool(message.picture) for message in table.public) >= 5
        await owner.press("Full report")
        assert b"<html" in owner.private[-1].picture
        assert await knows_it()

        await owner.command(f"/retrain rollback {model}")
        assert not await knows_it()

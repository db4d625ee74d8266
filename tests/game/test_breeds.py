import pytest

from bot.cards.paint.lettering import letter
from bot.cards.paint.page import INNER_WIDTH
from bot.game.breeds import breed_facts
from classifier import Classifier
from classifier.model_folder import Manifest, find_model


@pytest.fixture(scope="module")
def classifier(models_home):
    return Classifier(models_home)


def test_every_shipped_breed_has_facts_of_its_own():
    labels = Manifest.read(find_model("dog", None)).labels
    assert sorted(breed_facts()) == labels
    assert len({facts.character for facts in breed_facts().values()}) == len(labels)


def test_every_line_fits_a_card_at_a_size_that_reads_well():
    lines = {line for facts in breed_facts().values() for line in (facts.summary, facts.character)}
    assert [line for line in lines if letter(line, 24, 2000).mask.width > INNER_WIDTH] == []


@pytest.fixture
def pug(shared):
    return min((shared / "data/dogs/test/pug").iterdir()).read_bytes()


async def test_a_dog_is_answered_with_its_breeds_facts(parlour, pug):
    seat = parlour.table().seats[0]
    await seat.upload(pug)
    assert "Toy dog · small · from China" in seat.told
    assert breed_facts()["pug"].character in seat.told
    assert "Also answers to: mops" in seat.told
    assert seat.private[-1].picture


async def test_a_breed_without_facts_is_still_named(parlour, pug, monkeypatch):
    monkeypatch.delitem(breed_facts(), "pug")
    seat = parlour.table().seats[0]
    await seat.upload(pug)
    assert "Pug" in seat.told
    assert "China" not in seat.told

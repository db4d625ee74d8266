"""Real retraining of the dog model, through the protocol that the game uses."""

from io import BytesIO

import pytest
from PIL import Image

from classifier import Classifier, Kind, versions
from tests.training.tiny_data import (
    NEW_BREED,
    install_dogs_without_new_breed,
    photos_of,
    write_new_breed,
    write_pictures,
)
from training.datasets.photos import Photo
from training.dog.memory import Memory


@pytest.fixture
def models(home, models_home):
    install_dogs_without_new_breed(home / "models", models_home)
    return home / "models"


def named(classifier, photos):
    return [classifier.classify(photo).guesses[0].label for photo in photos]


def smaller(photo):
    with Image.open(BytesIO(photo)) as picture:
        picture.resize((picture.width * 9 // 10, picture.height * 9 // 10)).save(
            file := BytesIO(), "PNG"
        )
    return file.getvalue()


async def test_a_new_breed_is_learned_from_its_photos_alone_and_rolled_back(
    trainer, home, models, shared
):
    folder = write_new_breed(home / "data", shared)
    # What is held out is never cleaned, so these are people whose lots put them in training.
    strangers = (
        Photo(file, Kind.PERSON) for file in sorted((shared / "data/people/train").iterdir())
    )
    people = [photo.path.read_bytes() for photo in strangers if photo.lot % 100 > 80][:3]
    write_pictures(folder / "more", [*people, *map(smaller, photos_of(NEW_BREED, shared)[:4])])
    unseen, pugs = photos_of(NEW_BREED, shared, "test")[:3], photos_of("pug", shared, "test")[:2]
    serving = Classifier(models)
    pugs_before = named(serving, pugs)

    outcome = await (await trainer("dog")).outcome()
    summary = " ".join(outcome["summary"])
    assert outcome["live"], summary
    assert f"has learned {NEW_BREED}" in summary
    assert "of 205 known breeds" in summary
    assert "no dog" in summary
    assert "duplicate" in summary
    assert sum(picture["has_drawings"] for picture in outcome["pictures"]) == 2
    assert not (home / "data/dogs").exists()

    assert NEW_BREED not in named(serving, unseen)
    assert serving.refresh()
    assert named(serving, unseen).count(NEW_BREED) >= 2
    assert named(serving, pugs) == pugs_before
    person = serving.classify(people[0])
    assert person.kind is Kind.PERSON
    assert 0 < person.probabilities[NEW_BREED] < 0.5

    assert versions.roll_back(models, "dog")
    assert serving.refresh()
    assert NEW_BREED not in named(serving, unseen)


async def test_wrong_labels_are_thrown_out_or_else_refused(trainer, home, models, shared):
    write_pictures(home / "data/breeds/pug", photos_of("borzoi", shared)[:12])
    assert "threw out every photo" in await (await trainer("dog")).error()
    assert not (await (await trainer("dog", "--no-cleaning")).outcome())["live"]
    assert versions.live(models, "dog").number == 0


@pytest.mark.usefixtures("models")
async def test_with_no_photos_it_says_where_they_go(trainer, home):
    assert str(home / "data/breeds") in await (await trainer("dog")).error()


async def test_a_fresh_head_that_lacks_breeds_is_kept_aside(trainer, home, models, shared):
    for breed in ("pug", "borzoi"):
        write_pictures(home / "data/dogs/train" / breed, photos_of(breed, shared)[:3])
    outcome = await (await trainer("dog", "--fresh")).outcome()
    assert "stays, because the new one has lost" in outcome["summary"][0]
    assert set(Memory.read(models / "dog.candidate").anchor_breeds) == {"pug", "borzoi"}

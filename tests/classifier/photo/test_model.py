import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image, ImageEnhance, ImageFilter

from classifier import Kind, ModelMissingError
from classifier.photo import PhotoModel
from classifier.photo.backbone import BACKBONE_FOLDER

BREEDS = ["pug", "dalmatian", "bernese_mountain_dog", "borzoi", "basset_hound", "chow_chow"]
"""Six that nobody mistakes for another."""


@pytest.fixture(scope="module")
def model(models_home):
    return PhotoModel(models_home)


@pytest.fixture(scope="module")
def photos(shared):
    def photos(folder, count):
        files = sorted((shared / "data" / folder).iterdir())
        return [Image.open(file).convert("RGB") for file in files[:: len(files) // count][:count]]

    return photos


@pytest.fixture(scope="module")
def dogs(photos):
    return {breed: photos(f"dogs/test/{breed}", 1)[0] for breed in BREEDS}


def named(verdicts):
    """How many of the six dogs got their breed."""
    pairs = zip(BREEDS, verdicts, strict=True)
    return sum(v.kind is Kind.DOG and v.guesses[0].label == breed for breed, v in pairs)


def test_it_names_the_set_up_command_until_the_backbone_arrives(tmp_path, models_home):
    model, picture = PhotoModel(tmp_path), Image.new("RGB", (50, 50))
    assert not model.installed
    with pytest.raises(ModelMissingError, match="doodlehat setup"):
        model.read(picture)
    shutil.copytree(models_home / BACKBONE_FOLDER, tmp_path / BACKBONE_FOLDER)
    assert model.installed
    assert model.read(picture).kind is Kind.OTHER


def test_dogs_get_their_breeds_from_any_thread(model, dogs):
    verdicts = [model.read(dog) for dog in dogs.values()]
    assert named(verdicts) >= 5
    assert sum(verdicts[0].probabilities.values()) == pytest.approx(1, abs=1e-4)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(model.read, dogs.values())) == verdicts


def test_dark_and_blurred_dogs_are_still_named(model, dogs):
    dark = (ImageEnhance.Brightness(dog).enhance(0.35) for dog in dogs.values())
    assert named([model.read(dog.filter(ImageFilter.GaussianBlur(1))) for dog in dark]) >= 5


def test_a_small_dog_is_found_and_wins_over_a_person(model, dogs, photos):
    verdicts = []
    for dog, person in zip(dogs.values(), photos("people/test", 6), strict=True):
        frame = person.resize((900, 1000))
        frame.paste(dog, (880 - dog.width, 980 - dog.height))
        verdicts.append(model.read(frame))
    assert named(verdicts) >= 5
    boxes = np.array([verdict.focus for verdict in verdicts if verdict.kind is Kind.DOG])
    assert (boxes[:, :2] > 400).all()
    assert (boxes[:, 2:] > 750).all()


def test_people_get_many_breeds_and_their_photo_is_not_handed_back(model, photos):
    people = [v for v in map(model.read, photos("people/test", 20)) if v.kind is Kind.PERSON]
    assert len(people) >= 18
    assert len({person.guesses[0].label for person in people}) >= 12
    assert not any(person.picture for person in people)


def test_other_things_are_named_and_get_no_breed_unless_asked(model, photos):
    things = photos("other/test", 16)
    others = [(t, v) for t in things if (v := model.read(t)).kind is Kind.OTHER]
    assert len(others) >= 15
    assert not any(verdict.guesses or verdict.picture for _, verdict in others)
    assert {"a cat", "a fox", "a wolf"} <= {verdict.sees for _, verdict in others}
    forced = model.read(others[0][0], as_dog=True)
    assert (forced.kind, len(forced.guesses)) == (Kind.OTHER, 5)


@pytest.mark.parametrize("size", [(1, 1), (1024, 1), (2, 1024), (700, 500)])
def test_a_flat_picture_of_any_shape_is_no_dog(model, size):
    assert model.read(Image.new("RGB", size, "peru")).kind is Kind.OTHER


def test_reading_never_imports_a_training_library(models_home):
    script = f"""
import sys
from classifier import Classifier
Classifier({str(models_home)!r}).warm()
assert not {{"tensorflow", "keras", "sklearn"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)

"""The second opinion helps where it is there, and nothing needs it."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from classifier import Kind
from classifier.model_folder import SHIPPED_MODELS
from classifier.photo import PhotoModel
from classifier.photo.expert import Expert
from classifier.photo.head import HEAD_FILE, Head

HARD = ("whippet", "lakeland_terrier", "japanese_spitz", "havanese", "american_foxhound")
FIRST_RELEASE = ("kinds", "average_dog", "average_person", "axes", "breeds", "likenesses")


@pytest.fixture(scope="module")
def dogs(shared):
    files = [f for breed in HARD for f in sorted((shared / "data/dogs/test" / breed).iterdir())[:3]]
    return [(file.parent.name, Image.open(file).convert("RGB")) for file in files]


@pytest.fixture
def models(models_home, tmp_path):
    return shutil.copytree(models_home, tmp_path / "models")


def belief(models, dogs):
    """The average probability that the right breed gets."""
    model = PhotoModel(models)
    verdicts = [(breed, model.read(picture)) for breed, picture in dogs]
    assert {verdict.kind for _, verdict in verdicts} == {Kind.DOG}
    return np.mean([verdict.probabilities[breed] for breed, verdict in verdicts])


def test_it_helps_with_hard_breeds_and_a_damaged_one_is_named_once(models, dogs, caplog):
    with_expert = belief(models, dogs)
    file = Expert(models).file
    file.unlink()
    alone = belief(models, dogs)
    assert with_expert > alone > 0.3
    assert not caplog.messages

    file.write_bytes(b"cut short")
    assert belief(models, dogs) == alone
    assert [str(file) in message for message in caplog.messages] == [True]


def test_a_head_of_the_first_release_still_names_breeds(models, dogs):
    file = shutil.copytree(SHIPPED_MODELS / "dog", models / "dog") / HEAD_FILE
    with np.load(file) as saved:
        arrays = {name: saved[name] for name in FIRST_RELEASE}
    np.savez(file, **arrays)
    assert belief(models, dogs) > 0.3


def test_a_breed_that_it_does_not_know_keeps_its_share():
    head, rng = Head.read(SHIPPED_MODELS / "dog"), np.random.default_rng(0)
    head = replace(head, breeds=np.hstack([head.breeds, head.breeds[:, :1]]))
    features, opinion = (rng.standard_normal(len(axes)) for axes in (head.axes, head.expert_axes))
    alone, both = head.breed(features), head.breed(features, opinion)
    assert both[-1] == alone[-1]
    assert both.sum() == pytest.approx(1)
    assert not np.allclose(both, alone)

from collections import Counter

import numpy as np
import pytest

from classifier.model_folder import Manifest, find_model
from classifier.photo import breed_name
from classifier.photo.breeds import SPELLINGS
from classifier.photo.imagenet import SIGHTS, dog_share, name_sight


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("glen_of_imaal_terrier", "Glen of Imaal Terrier"),
        ("chinese_shar-pei", "Chinese Shar-Pei"),
        ("lowchen", "Löwchen"),
        ("秋田犬", "秋田犬"),
    ],
)
def test_a_label_is_written_as_people_write_it(label, name):
    assert breed_name(label) == name


def test_every_special_spelling_is_of_a_shipped_breed():
    assert SPELLINGS.keys() <= set(Manifest.read(find_model("dog", None)).labels)


def test_no_class_has_two_names_and_none_is_a_dog():
    classes = Counter(number for numbers in SIGHTS.values() for number in numbers)
    assert set(classes.values()) == {1}
    assert dog_share(np.bincount(list(classes), minlength=1000)) == 0


def test_a_sight_is_named_only_when_its_classes_together_beat_the_rest():
    probabilities = np.full(1000, 1e-4, np.float32)
    assert name_sight(probabilities) is None
    probabilities[[SIGHTS["a wolf"][0], 999]] = 0.2, 0.3
    assert name_sight(probabilities) is None
    probabilities[SIGHTS["a wolf"][1]] = 0.2
    assert name_sight(probabilities) == "a wolf"

import shutil

import numpy as np
import pytest

from classifier import Classifier
from classifier.landmarks import Landmarks
from classifier.model_folder import SHIPPED_MODELS
from tests.classifier.test_teaching import known, share_passed, teach
from tests.play.pens import WORDS
from training.doodle.recipe import export_network
from training.doodle.teaching import revise_landmarks
from training.export import load_weights


def model_with_moved_outputs(models, count):
    folder = shutil.copytree(SHIPPED_MODELS / "doodle", models / "doodle")
    weights = load_weights(folder)
    weights[-1][:count] += np.random.default_rng(0).choice([-1, 1], count)
    export_network(weights, folder)
    return folder


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    return model_with_moved_outputs(tmp_path_factory.mktemp("start"), 0)


@pytest.mark.parametrize(("moved", "survey_is_kept"), [(40, True), (300, False)])
def test_taught_words_survive_retraining_and_take_over_nothing(
    start, tmp_path, moved, survey_is_kept
):
    folder = model_with_moved_outputs(tmp_path, moved)
    classifier = Classifier(tmp_path)
    words = WORDS * 20
    verdicts = [classifier.classify_strokes(known(word, hand)) for hand, word in enumerate(words)]
    probabilities = np.array([list(v.probabilities.values()) for v in verdicts], np.float32)
    labels = np.array([classifier.words.index(word) for word in words])

    revise_landmarks(folder, start, probabilities, labels)

    lessons = teach(classifier)
    assert share_passed(classifier, lessons, "rune") >= 0.8
    kept = [lessons.apply(v).guesses[0].label == v.guesses[0].label for v in verdicts]
    assert np.mean(kept) >= 0.9
    old, new = Landmarks.read(start), Landmarks.read(folder)
    assert (len(new.drawings) == len(old.drawings)) == survey_is_kept
    if survey_is_kept:
        before = Classifier(start.parent).classify_strokes(known(words[0], 0)).probabilities
        place = new.place(np.array(list(before.values()), np.float32))
        assert place @ new.place(probabilities[0]) > 0.999

import math
import shutil
from random import Random

import numpy as np
import pytest

from classifier import Classifier, Kind, ModelMissingError, Reading, UnreadableError, Verdict
from classifier.landmarks import LANDMARKS_FILE
from classifier.model_folder import SHIPPED_MODELS
from classifier.teaching import PASS_MARK, Lessons
from tests.play.pens import WORDS, lines_of
from training.doodle.augment import nonsense_sheet
from training.doodle.teaching import write_landmarks

_RING = [(50 + 22 * math.cos(step / 3), 66 + 22 * math.sin(step / 3)) for step in range(20)]
SIGNS = {
    "hallows": [[(50, 10), (90, 88), (10, 88), (50, 10)], _RING, [(50, 10), (50, 88)]],
    "rune": [[(30, 95), (30, 5), (70, 30), (30, 50), (75, 95)], [(5, 70), (95, 70)]],
}


def drawn(word, hand, shake=3):
    chance = Random(hand)
    lean, width = chance.gauss(0, shake / 50), 1 + chance.gauss(0, shake / 50)
    shifts = [(chance.uniform(-shake, shake), chance.uniform(-shake, shake)) for _ in SIGNS[word]]
    return [
        [(width * x + lean * y + across, y + down) for x, y in line]
        for line, (across, down) in zip(SIGNS[word], shifts, strict=True)
    ]


def known(word, hand):
    return [line.points for line in lines_of(word, hand)]


def teach(classifier, shake=3):
    return Lessons(classifier, {w: [drawn(w, hand, shake) for hand in range(5)] for w in SIGNS})


def share_passed(classifier, lessons, word):
    verdicts = [lessons.apply(classifier.classify_strokes(drawn(word, h))) for h in range(5, 25)]
    return np.mean(
        [v.guesses[0].label == word and v.probabilities[word] >= PASS_MARK for v in verdicts]
    )


@pytest.fixture(scope="module")
def lessons(classifier):
    return teach(classifier)


@pytest.fixture(scope="module")
def scribbles(classifier):
    random = Random(1)
    return [
        Verdict(Kind.DOODLE, classifier.doodles.read(nonsense_sheet(random))) for _ in range(200)
    ]


@pytest.fixture
def own_model(tmp_path):
    return shutil.copytree(SHIPPED_MODELS / "doodle", tmp_path / "doodle")


@pytest.mark.parametrize("word", SIGNS)
@pytest.mark.parametrize("shake", [3, 0], ids=["five drawings", "the same one five times"])
def test_a_taught_word_is_recognised(classifier, word, shake):
    assert share_passed(classifier, teach(classifier, shake), word) >= 0.8


def test_the_models_own_words_are_still_recognised(classifier, lessons):
    verdicts = [classifier.classify_strokes(known(w, hand)) for w in WORDS for hand in range(5)]
    kept = [lessons.apply(v).guesses[0].label == v.guesses[0].label for v in verdicts]
    assert np.mean(kept) >= 0.9


def test_only_the_probabilities_change_and_they_sum_to_one(classifier, lessons):
    before = classifier.classify_strokes(drawn("rune", 9))
    after = lessons.apply(before)
    assert list(after.probabilities) == [*classifier.words, *SIGNS]
    assert sum(after.probabilities.values()) == pytest.approx(1, abs=1e-5)
    assert (after.house, after.beast) == (before.house, before.beast)
    assert after.sheet is before.sheet
    assert "rune" not in before.probabilities


def test_scribbles_neither_pass_nor_are_guessed_as_taught_words(lessons, scribbles):
    verdicts = list(map(lessons.apply, scribbles))
    assert sum(v.probabilities[word] >= PASS_MARK for v in verdicts for word in SIGNS) <= 2
    assert sum(v.guesses[0].label in SIGNS for v in verdicts) <= 10


def test_teaching_with_scribbles_does_not_let_scribbles_pass(classifier, scribbles):
    tangles = np.random.default_rng(0).uniform(0, 255, (5, 3, 15, 2))
    lessons = Lessons(classifier, {"mess": list(tangles)})
    assert sum(lessons.apply(v).probabilities["mess"] >= PASS_MARK for v in scribbles) <= 4


def test_other_verdicts_pass_through(classifier, lessons):
    rune = drawn("rune", 0)
    for verdict in (
        Verdict(Kind.BLANK),
        Verdict(Kind.DOG, {"pug": 1.0}),
        classifier.classify_strokes(rune, Reading.HOUSE),
        lessons.apply(classifier.classify_strokes(rune)),
    ):
        assert lessons.apply(verdict) is verdict


def test_known_words_and_blank_drawings_teach_nothing(classifier):
    runes = [drawn("rune", hand) for hand in range(5)]
    verdict = classifier.classify_strokes(runes[0])
    nothing = Lessons(classifier, {"cat": runes, "blank": [[], [[]]], "none": []})
    assert nothing.words == []
    assert nothing.apply(verdict) is verdict
    with_blanks = Lessons(classifier, {"rune": [[], *runes, [[]]]})
    assert with_blanks.apply(verdict) == Lessons(classifier, {"rune": runes}).apply(verdict)


def test_a_broken_drawing_is_refused(classifier):
    with pytest.raises(UnreadableError, match="finite"):
        Lessons(classifier, {"rune": [[[(0, 0), (math.nan, 1)]]]})


def test_only_teaching_needs_the_landmarks(own_model):
    (own_model / LANDMARKS_FILE).unlink()
    classifier = Classifier(own_model.parent)
    verdict = classifier.classify_strokes(drawn("rune", 0))
    assert Lessons(classifier, {}).apply(verdict) is verdict
    with pytest.raises(ModelMissingError, match=LANDMARKS_FILE):
        teach(classifier)


@pytest.mark.parametrize("count", [1, 3, 80])
def test_landmarks_from_very_few_drawings_still_teach(classifier, own_model, count):
    words = [WORDS[hand % len(WORDS)] for hand in range(count)]
    verdicts = [classifier.classify_strokes(known(word, hand)) for hand, word in enumerate(words)]
    probabilities = np.array([list(v.probabilities.values()) for v in verdicts], np.float32)
    (own_model / LANDMARKS_FILE).unlink()
    write_landmarks(own_model, probabilities, np.array([classifier.words.index(w) for w in words]))
    surveyed = Classifier(own_model.parent)
    assert share_passed(surveyed, teach(surveyed), "rune") >= 0.8

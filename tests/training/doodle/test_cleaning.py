from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image

from benchmarks.junk import scribble, written
from tests.play.pens import lines_of, picture_of
from training.datasets.doodles import Sample
from training.doodle.cleaning import Reason, clean

WORDS = ["envelope", "ladder", "snowman", "umbrella"]


def drawn(shape, hand, word=None):
    strokes = [line.points for line in lines_of(shape, hand)]
    return Sample.from_strokes(word or shape, f"{shape} {hand}", strokes)


def scribbled(word, seed):
    return Sample.from_strokes(word, "scribble", scribble(Random(seed)))


def lettered(word, text="snitch", seed=0):
    return Sample.from_picture(word, "letters", written(text, Random(seed)))


def reasons(cleaned):
    return {reject.sample: reject.reason for reject in cleaned.thrown_out}


def test_wrong_labels_go_and_right_ones_stay_in_order(classifier):
    good = [drawn(word, hand) for hand in range(3) for word in WORDS]
    bad = [drawn(word, 9, WORDS[place - 1]) for place, word in enumerate(WORDS)]
    cleaned = clean([*bad, *good], classifier)
    assert cleaned.kept == good
    assert [(r.reason, r.like) for r in cleaned.thrown_out] == [
        (Reason.WRONG_LABEL, word) for word in WORDS
    ]


def test_pictures_are_judged_as_strokes_are(classifier):
    right, wrong = (Sample.from_picture(w, w, picture_of("ladder", 1)) for w in ("ladder", "owl"))
    assert reasons(clean([wrong, right], classifier)) == {wrong: Reason.WRONG_LABEL}


@pytest.mark.parametrize("word", ["envelope", "golden snitch"])
def test_each_kind_of_junk_gets_its_reason_whether_or_not_the_word_is_known(classifier, word):
    good = [drawn("envelope", hand, word) for hand in range(14)]
    bad = {
        scribbled(word, 1): Reason.SCRIBBLE,
        lettered(word): Reason.WRITING,
        drawn("snowman", 1, word): Reason.WRONG_LABEL,
        Sample.from_picture(word, "copy", picture_of("envelope", 0)): Reason.DUPLICATE,
        Sample.from_strokes(word, "nothing", []): Reason.BLANK,
        Sample.from_picture(word, "paper", Image.new("L", (99, 99), 255)): Reason.BLANK,
    }
    assert reasons(clean([*good, *bad], classifier)) == bad


@pytest.mark.parametrize("count", [1, 3, 12])
def test_a_new_word_may_look_scribbled_or_written(classifier, count):
    nests = [scribbled("nest", seed) for seed in range(count)]
    logos = [lettered("logo", "NASA", seed) for seed in range(count)]
    for samples in (nests, logos):
        assert len(clean(samples, classifier).kept) >= 0.7 * count


def test_a_word_that_looks_like_junk_stays_where_the_model_sees_it(classifier):
    blades = [[(x, 0), (x + np.sin(x) * 6, -40 - x % 9)] for x in range(0, 200, 22)]
    word = classifier.classify_strokes(blades).guesses[0].label
    seen, unseen = (Sample.from_strokes(each, "blades", blades) for each in (word, "owl"))
    assert reasons(clean([seen, unseen], classifier)) == {unseen: Reason.WRITING}


def test_a_copy_of_a_held_out_drawing_is_not_trained_on(classifier):
    held_out, other = drawn("ladder", 1), drawn("ladder", 2)
    cleaned = clean([replace(held_out, source="again"), other], classifier, held_out=[held_out])
    assert cleaned.kept == [other]
    assert [(r.reason, r.like) for r in cleaned.thrown_out] == [(Reason.DUPLICATE, "ladder 1")]


def test_one_of_two_equal_samples_stays(classifier):
    sample = drawn("ladder", 1)
    assert clean([sample, sample], classifier).kept == [sample]


def test_nothing_cleans_to_nothing(classifier):
    assert clean([], classifier).kept == []

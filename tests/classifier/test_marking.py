import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier import ClassifierError, Reading
from classifier.ink.lines import evenly_spaced, first_points
from classifier.marking import Mark, Marker
from classifier.teaching import Lessons
from tests.play.pens import WORDS, lines_of, other_than, picture_of
from tests.training.tiny_data import NEW_WORD, hallows


def strokes_of(word, hand=0):
    return [evenly_spaced(np.array(line.points, np.float32), 12) for line in lines_of(word, hand)]


def shaken(stroke):
    return stroke + np.random.default_rng(0).normal(0, 6, stroke.shape)


@pytest.fixture(scope="module")
def mark(classifier):
    marker = Marker(classifier.models)
    return lambda strokes, word=None: marker.mark(classifier.classify_strokes(strokes), word)


@pytest.mark.parametrize("word", WORDS)
def test_a_fault_lowers_its_own_mark(mark, word):
    strokes = strokes_of(word)
    marks = mark(strokes, word).marks
    assert mark(map(shaken, strokes), word).marks[Mark.TECHNIQUE] < marks[Mark.TECHNIQUE]
    assert (
        mark(first_points(strokes, 0.5), word).marks[Mark.COMPLETENESS] < marks[Mark.COMPLETENESS]
    )
    wrong = mark(strokes, other_than(word))
    assert wrong.marks[Mark.LIKENESS] < marks[Mark.LIKENESS]
    assert wrong.rival == word


def test_an_unusual_pose_is_more_original(mark):
    upright = strokes_of("ladder")
    fallen = [stroke[:, ::-1] for stroke in upright]
    originality = [mark(each, "ladder").marks[Mark.ORIGINALITY] for each in (upright, fallen)]
    assert originality[0] + 20 < originality[1]


def test_a_picture_gets_much_the_same_marks_as_its_strokes(classifier, mark):
    marker, gaps = Marker(classifier.models), []
    for word in WORDS:
        uploaded = marker.mark(classifier.classify(picture_of(word, 0), Reading.DOODLE), word).marks
        drawn = mark(strokes_of(word), word).marks
        gaps.append([abs(uploaded[each] - drawn[each]) for each in Mark])
    assert np.mean(gaps, axis=0).max() < 15


def test_the_faults_that_tips_name_are_found(mark):
    box = np.array([(0, 0), (600, 0), (600, 600), (0, 600), (0, 0)], np.float32)
    box = evenly_spaced(box, 12)
    box = np.where(((box[:, 0] > 400) & (box[:, 1] < 200))[:, None], shaken(box), box)
    assert mark([box], "square").shakiest == "top_right"
    assert mark([box[:165]], "square").lacking == "outline"
    assert mark(strokes_of("sun")[:1], "pizza").lacking == "detail"


def test_a_word_without_a_norm_is_marked_among_all_drawings(classifier):
    lessons = Lessons(classifier, {NEW_WORD: [hallows(hand) for hand in range(5)]})
    right, wrong = (
        Marker(classifier.models).mark(
            lessons.apply(classifier.classify_strokes(strokes)), NEW_WORD
        )
        for strokes in (hallows(9), strokes_of("sun"))
    )
    assert not right.surveyed
    assert wrong.marks[Mark.LIKENESS] < right.marks[Mark.LIKENESS]


def test_the_order_of_the_strokes_makes_no_difference(mark):
    strokes = strokes_of("snowman")
    assert mark(strokes[::-1], "snowman").marks == mark(strokes, "snowman").marks


def test_a_blank_and_an_unknown_word_are_refused(mark):
    with pytest.raises(ClassifierError, match="Only a doodle"):
        mark([])
    with pytest.raises(ClassifierError, match="no word 'snark'"):
        mark(strokes_of("sun"), "snark")


@settings(max_examples=60)
@given(st.lists(st.lists(st.tuples(*[st.integers(0, 1000)] * 2), min_size=1), min_size=1))
def test_any_lines_get_four_percentiles(mark, strokes):
    marks = mark(strokes).marks
    assert list(marks) == list(Mark)
    assert all(0 <= score <= 99 for score in marks.values())

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classifier import Kind, UnreadableError
from classifier.strokes import MAX_LINE_CHARACTERS, ndjson_lines, parse_drawing, sheet_of
from tests.classifier.scenes import FLAG, likeness


@pytest.mark.parametrize(("scale", "shift"), [(1e-200, 0), (0.01, -5), (40, 1e9), (1e300, 0)])
def test_neither_scale_nor_place_matters(scale, shift):
    assert likeness(sheet_of([np.array(line) * scale + shift for line in FLAG]), FLAG, 1) == 1


def test_neither_order_nor_direction_matters():
    assert likeness(sheet_of([line[::-1] for line in FLAG[::-1]]), FLAG, 1) == 1


finite = st.floats(allow_nan=False, allow_infinity=False)


@given(
    st.lists(st.lists(st.tuples(finite, finite), min_size=1, max_size=4), min_size=1, max_size=3)
)
def test_any_finite_points_leave_ink(strokes):
    assert sheet_of(strokes).any()


@pytest.mark.parametrize("strokes", [[], [[]]])
def test_no_points_are_blank(classifier, strokes):
    assert classifier.classify_strokes(strokes).kind is Kind.BLANK


@pytest.mark.parametrize("point", [(1, float("nan")), (1, None), (1, "x"), (1,), (1, 10**400)])
def test_a_bad_point_is_refused(point):
    with pytest.raises(UnreadableError, match="two finite numbers"):
        sheet_of([[(0, 0), point]])


def test_times_are_ignored():
    line = json.dumps({"drawing": [[[1, 2.5], [3, 4], [0, 90]]]})
    assert parse_drawing(line) == [[(1, 3), (2.5, 4)]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"drawing": [[[1, 2], [3', "whole JSON object"),
        pytest.param("[" * 100_000, "whole JSON object", id="deep"),
        ('{"word": "cat"}', 'no "drawing"'),
        ('{"drawing": [[[1, 2], [3]]]}', 'no "drawing"'),
        ('{"drawing": ""}', 'no "drawing"'),
        ("7", 'no "drawing"'),
    ],
)
def test_a_bad_line_is_refused(line, cause):
    with pytest.raises(UnreadableError, match=cause):
        parse_drawing(line)


def test_an_endless_line_is_refused_and_the_next_is_read(tmp_path):
    file = tmp_path / "long.ndjson"
    file.write_text("x" * (2 * MAX_LINE_CHARACTERS + 5) + '\n\n{"drawing": []}')
    (_, long), last = ndjson_lines(file)
    assert last == (3, '{"drawing": []}')
    with pytest.raises(UnreadableError, match="over the limit"):
        parse_drawing(long)

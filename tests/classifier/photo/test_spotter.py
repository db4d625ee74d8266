import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from classifier.photo.focus import square_around
from classifier.photo.spotter import answers_for, spot_from

SIDES = st.integers(1, 1024)


@given(st.integers(0, 400), st.integers(0, 300), st.integers(80, 240), st.integers(80, 180))
def test_the_answers_that_cells_are_taught_lead_back_to_the_box(left, top, width, height):
    box, size, shape = (left, top, left + width, top + height), (640, 480), (10, 14)
    spot = spot_from(answers_for(box, size, shape), size, shape)
    assert np.abs(np.subtract(spot.box, box)).max() <= 1
    assert spot.strength > 0.3


@given(array_shapes(min_dims=2, max_dims=2, max_side=6), SIDES, SIDES, st.data())
def test_no_answers_give_an_empty_box_or_one_outside_the_picture(shape, width, height, data):
    answers = data.draw(arrays(np.float32, (shape[0] * shape[1], 5), elements=st.integers(-9, 9)))
    spot = spot_from(answers, (width, height), shape)
    for left, top, right, bottom in (spot.box, square_around(spot.box, (width, height))):
        assert 0 <= left < right <= width
        assert 0 <= top < bottom <= height

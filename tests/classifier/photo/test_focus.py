import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from classifier.photo.focus import box_around

GRIDS = arrays(
    np.float32, array_shapes(min_dims=2, max_dims=2, max_side=16), elements=st.integers(0, 50)
)


@given(GRIDS, st.integers(1, 1024), st.integers(1, 1024))
def test_the_box_is_never_empty_or_outside_the_picture(evidence, width, height):
    left, top, right, bottom = box_around(evidence, (width, height))
    assert 0 <= left < right <= width
    assert 0 <= top < bottom <= height


def test_of_two_far_patches_the_box_holds_the_stronger():
    evidence = np.zeros((6, 12), np.float32)
    evidence[1, 10], evidence[5, 0] = 1, 0.9
    left, top, right, bottom = box_around(evidence, (1200, 600))
    assert 800 < left <= 1000 < 1100 <= right
    assert top <= 100 < 200 <= bottom < 400

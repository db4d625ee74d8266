import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classifier.ink.lines import distances_along, evenly_spaced, fit_lines

lines = st.lists(st.tuples(*[st.integers(0, 255)] * 2), min_size=1, max_size=6).map(np.float32)


@given(lines, st.integers(1, 40))
def test_even_spacing_keeps_the_ends_and_takes_no_longer_step(line, step):
    even = evenly_spaced(line, step)
    assert even[[0, -1]] == pytest.approx(line[[0, -1]], abs=1e-3)
    assert np.diff(distances_along(even)).max() <= step + 1e-3


def test_lines_are_fitted_together():
    dot, bar = fit_lines([np.float32([(5, 6)]), np.float32([(3, 5), (7, 5)])], 80, 100)
    assert (dot.tolist(), bar.tolist()) == ([[50, 60]], [[10, 40], [90, 40]])

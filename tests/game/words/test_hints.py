import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from bot.game.words import hint


def test_nothing_before_half_time():
    assert hint("hot dog", 0.49, seed=1) == ""


@pytest.mark.parametrize(
    ("secret", "blanks"),
    [
        ("hot dog", "_ _ _   _ _ _"),
        ("t-shirt", "_ - _ _ _ _ _"),
        ("cafe\u0301", "_ _ _ _"),
        ("किताब", "_ _ _"),
        ("고양이", "_ _ _"),
        ("R2", "_ _"),
    ],
)
def test_blanks_from_half_time(secret, blanks):
    assert hint(secret, 0.5, seed=1) == hint(secret, 0.74, seed=1) == blanks


def test_letters_come_one_by_one_in_the_last_quarter():
    hidden = [hint("hippopotamus", share, seed=1).count("_") for share in (0.75, 0.82, 0.88, 0.95)]
    assert hidden == [11, 10, 9, 8]


def test_a_very_short_word_gives_no_letter():
    assert hint("熊猫", 1.0, seed=1) == "_ _"


def test_the_seed_picks_the_letters():
    assert len({hint("hippopotamus", 1.0, seed) for seed in range(10)}) > 5


@given(
    st.text("abcéж猫", min_size=1, max_size=40),
    st.lists(st.floats(0.5, 2), min_size=2, max_size=2).map(sorted),
    st.integers(),
)
def test_letters_stay_in_their_place_and_never_pass_a_third(secret, shares, seed):
    earlier, later = (hint(secret, share, seed).split() for share in shares)
    for first, second, letter in zip(earlier, later, regex.findall(r"\X", secret), strict=True):
        assert first in ("_", second)
        assert second in ("_", letter)
    assert len(later) - later.count("_") <= len(secret) / 3

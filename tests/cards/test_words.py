import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cards.paint.lettering import letter
from bot.cards.words import WORDS, percent, sentence


def mask(text):
    return letter(text, 32, 600).mask


@given(st.text(max_size=60), st.integers(20, 80), st.integers(100, 700))
def test_any_text_fits_its_room(text, size, room):
    assert letter(text, size, room).mask.width <= room


def test_a_long_label_shrinks_no_more_than_it_must():
    assert 470 < letter("Nova Scotia Duck Tolling Retriever", 60, 500).mask.width <= 500


@pytest.mark.parametrize(("accented", "bare"), ["ée", "öo", "ñn", "åa", "çc", "ÉE"])
def test_accents_show(accented, bare):
    assert mask(accented).height > mask(bare).height


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [("Vende\u0301en", "Vendéen"), ("Český", "Ceský"), ("two\nlines ", "two lines")],
)
def test_text_that_the_font_cannot_set_takes_its_nearest_form(typed, drawn):
    assert mask(typed) == mask(drawn)


def test_the_font_has_every_character_of_the_cards_words():
    text = "".join(line for section in WORDS.values() for line in section.values())
    assert mask("猫").getbbox() is None
    assert [c for c in set(re.sub(r"{\w+}|\s", "", text)) if not mask(c).getbbox()] == []


@pytest.mark.parametrize(
    ("probability", "shown"), [(0, "<1%"), (0.004, "<1%"), (0.874, "87%"), (1, "99%")]
)
def test_a_percentage_is_never_impossible_or_certain(probability, shown):
    assert percent(probability) == shown


def test_a_capital_leaves_the_other_letters_alone():
    assert sentence("the Mona Lisa") == "The Mona Lisa"

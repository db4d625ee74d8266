"""`/draw`."""

import io

import pytest
from PIL import Image

from bot.game.chat import Press
from bot.game.words import Lexicon
from bot.game.words.lookup import word_meant, words_like
from tests.game.moves import first_turn
from tests.game.sketches import DRAWINGS_OF_A_WORD, give_sketchbook
from tests.play.pens import word_in

LEXICON = Lexicon.load()
HATS_WORDS = [name for name in LEXICON.words if LEXICON.known_to_hat(name)]


@pytest.fixture
def gallery(game, tmp_path):
    return give_sketchbook(game, tmp_path)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("A CAT!", "cat"),
        ("cats", "cat"),
        ("mice", "mouse"),
        ("aeroplane", "airplane"),
        ("elefant", "elephant"),
        ("teddy bear", "teddy-bear"),
        ("eiffel tower", "The Eiffel Tower"),
        ("me a sheep please", "sheep"),
        ("carrot", "carrot"),
        ("hot dog", "hot dog"),
        ("bat mobile", None),
        ("🦄", None),
        ("@everyone", None),
    ],
)
def test_words_are_found_as_guesses_are_judged(typed, word):
    assert word_meant(LEXICON, typed, HATS_WORDS) == word


def test_another_word_is_never_a_slip():
    assert word_meant(LEXICON, "horse", ["house"]) is None


def test_suggestions_begin_with_a_word_that_was_named():
    assert words_like("a big red Dragon", HATS_WORDS)[0] == "dragon"


async def test_each_drawing_of_a_word_comes_before_any_comes_again(table, gallery):
    await table.seats[0].command("/draw umbrela")
    for _ in range(DRAWINGS_OF_A_WORD):
        await table.seats[1].press("Again")
    assert {word_in(message.text) for message in table.public} == {"umbrella"}
    *pictures, again = [message.picture for message in table.public]
    assert len(set(pictures)) == DRAWINGS_OF_A_WORD
    assert again == pictures[0]
    assert Image.open(io.BytesIO(again)).n_frames > 20


async def test_with_no_word_the_hat_chooses(table, gallery):
    await table.seats[0].command("/draw")
    assert word_in(table.public[-1].text)
    assert table.public[-1].picture.startswith(b"GIF")


@pytest.mark.parametrize("typed", ["sun god", "*@everyone*", "x" * 5000])
async def test_an_unknown_word_is_not_repeated_and_others_are_offered(table, gallery, typed):
    await table.seats[0].command(f"/draw {typed}")
    [offer] = table.public
    assert "can do 8 words" in offer.text
    assert typed not in offer.text
    await table.seats[0].press(offer.buttons[0].label)
    assert word_in(table.public[-1].text) == offer.buttons[0].label


async def test_a_button_for_a_word_that_has_gone(table, gallery):
    await table.seats[0].press(Press("sketch:0"))
    assert "out of date" in table.seats[0].told


async def test_the_drawer_cannot_have_the_hat_spell_the_word_out(table, gallery):
    turn = await first_turn(table)
    await table.seats[0].command(f"/draw {turn.word}")
    assert "Not while" in table.seats[0].told
    assert turn.word not in table.seats[1].everything()

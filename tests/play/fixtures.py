"""Fixtures for tests that play rounds."""

from dataclasses import replace
from importlib.resources import files

import pytest

from bot.game.words import Difficulty, Lexicon
from bot.game.words.grammar import Grammar
from tests.play.pens import HANDS, WORDS


@pytest.fixture(autouse=True)
def same_hands():
    HANDS.seed(1)


def drawable_lexicon():
    words = (replace(Lexicon.load().words[name], difficulty=Difficulty.EASY) for name in WORDS)
    return Lexicon(words, Grammar(files("bot.game") / "language/en/words_grammar.toml"))


@pytest.fixture
def drawable(game):
    """The game deals only the words that the tests can draw."""
    game.services.lexicon = drawable_lexicon()

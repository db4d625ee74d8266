"""The words to draw, and the judging of guesses."""

from bot.game.words.cells import WordListError
from bot.game.words.hints import hint
from bot.game.words.lexicon import Judgement, Lexicon
from bot.game.words.own_list import read_word, read_word_list, same_word
from bot.game.words.word import Difficulty, Word

__all__ = [
    "Difficulty",
    "Judgement",
    "Lexicon",
    "Word",
    "WordListError",
    "hint",
    "read_word",
    "read_word_list",
    "same_word",
]

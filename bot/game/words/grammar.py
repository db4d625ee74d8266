"""What judging knows of a language: its small words, plurals, sounds and everyday vocabulary."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import product

import regex

from bot.game.words.spelling import Tokens, join, key, split

_REPEATS = re.compile(r"(\D)\1+")


class Grammar:
    def __init__(self, file: Traversable) -> None:
        rules = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        self.articles = frozenset[str](rules["articles"])
        self.small_talk = _keys(rules["small_talk"])
        self.cues = _keys(rules["cues"]) | self.articles
        self._false_plurals = _keys(rules["false_plurals"])
        self._openers = _keys(rules["openers"]) | self.articles
        self._closers = _keys(rules["closers"])
        self._sounds: dict[str, str] = rules["sounds"]
        self._plurals: dict[regex.Pattern[str], str] = {
            regex.compile(ending): plural for ending, plural in rules["plurals"].items()
        }
        self._everyday = _keys(rules["also_real"]).union(_read_dictionary(rules["dictionary"]))

    def readings(self, tokens: Tokens) -> list[Tokens]:
        """A message as it stands, then without the "is it", "a" and "maybe" around it."""
        starts = [0]
        while size := _filler_size(tokens[starts[-1] : -1], self._openers, from_end=False):
            starts.append(starts[-1] + size)
        last = len(tokens)
        while size := _filler_size(tokens[1:last], self._closers, from_end=True):
            last -= size
        # The innermost opener may belong to the answer, as in "a piece of cake".
        spans = product((0, *starts[-2:]), (len(tokens), last))
        return [tokens[start:end] for start, end in dict.fromkeys(spans) if start < end]

    def without_article(self, tokens: Tokens) -> Tokens:
        return tokens[1:] if len(tokens) > 1 and tokens[0] in self.articles else tokens

    def plurals(self, word: str) -> set[str]:
        return {
            ending.sub(plural, word)
            for ending, plural in self._plurals.items()
            if ending.search(word)
        } - self._false_plurals

    def sound(self, word: str) -> str:
        """A spelling that is the same for "rabbit" and "rabit", or "elephant" and "elefant"."""
        for spelling, sound in self._sounds.items():
            word = word.replace(spelling, sound)
        return _REPEATS.sub(r"\1", word)

    def is_everyday(self, tokens: Tokens) -> bool:
        """Whether this is made of real words, and so says what its writer meant."""
        return all(key((token,)) in self._everyday for token in tokens)


def _filler_size(tokens: Tokens, fillers: frozenset[str], *, from_end: bool) -> int:
    for size in range(min(len(tokens), 3), 0, -1):
        if join(tokens[-size:] if from_end else tokens[:size]) in fillers:
            return size
    return 0


def _keys(phrases: Iterable[str]) -> frozenset[str]:
    return frozenset(key(split(phrase)) for phrase in phrases)


def _read_dictionary(name: str) -> list[str]:
    with (files("symspellpy") / name).open(encoding="utf-8-sig") as lines:
        return [line.split()[0].replace("'", "") for line in lines]

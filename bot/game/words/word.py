"""A word to draw, and the data files that list them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources.abc import Traversable


class Difficulty(StrEnum):
    """How hard a word is to draw recognisably."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Word:
    name: str
    phrase: str
    """How it reads in a sentence: "an owl", "scissors", "some rain"."""
    pack: str
    difficulty: Difficulty
    aliases: frozenset[str]
    twins: frozenset[str]
    """The names of other words that look the same in a doodle."""
    known_to_hat: bool


def read_words(folder: Traversable, articles: Collection[str]) -> Iterator[Word]:
    """Read a language's words. Their format is described at the top of words_hat.txt."""
    twins = _read_twins(folder / "words_twins.txt")
    for file, known_to_hat in (("words_hat.txt", True), ("words_more.txt", False)):
        for line in _lines(folder / file):
            if line.startswith("["):
                pack, difficulty = line.strip("[]").split()
                continue
            head, _, aliases = line.partition(":")
            name, _, phrase = (part.strip() for part in head.rpartition("="))
            if not name:
                article, _, noun = phrase.partition(" ")
                name = noun if article in articles else phrase
            yield Word(
                name=name,
                phrase=phrase,
                pack=pack,
                difficulty=Difficulty(difficulty),
                aliases=_items(aliases),
                twins=frozenset(twins[name]),
                known_to_hat=known_to_hat,
            )


def _read_twins(file: Traversable) -> defaultdict[str, set[str]]:
    twins: defaultdict[str, set[str]] = defaultdict(set)
    for group in map(_items, _lines(file)):
        for name in group:
            twins[name] |= group - {name}
    return twins


def _lines(file: Traversable) -> list[str]:
    lines = map(str.strip, file.read_text(encoding="utf-8-sig").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def _items(listed: str) -> frozenset[str]:
    return frozenset(filter(None, map(str.strip, listed.split(","))))

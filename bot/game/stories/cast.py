"""Words as characters: what kind of thing each is, and how a sentence refers to it."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.game.chat import Span, Text
from bot.game.voice import quoted
from bot.game.words import Lexicon

THING = "thing"


@dataclass(frozen=True)
class Noun:
    bare: Span
    form: str
    kind: str = THING
    plural: bool = False


@dataclass(frozen=True)
class Character:
    kind: str
    plural: bool
    introduced: Text
    in_general: Text
    known: Text
    who: str


class Casting:
    def __init__(self, file: Path) -> None:
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        self.kinds = {word: kind for kind, words in data["kinds"].items() for word in words}
        self.plurals = frozenset[str](data["plural"])
        self.recast: dict[str, str] = data["recast"]
        self._packs: dict[str, str] = data["packs"]
        self._forms: dict[str, list[str]] = data["forms"]
        self._small = data["small_words"]

    def noun(self, name: str, lexicon: Lexicon, *, for_card: bool = False) -> Noun:
        """Nothing is known of a player's word, so it is used as a name, and never on a card."""
        word = lexicon.words.get(name)
        if not word:
            stranger = self._parse(self._small["stranger"], THING, plural=False)
            return stranger if for_card else Noun(quoted(name), "players_word")
        kind = self.kinds.get(name) or self._packs.get(word.pack, THING)
        return self._parse(self.recast.get(name, word.phrase), kind, plural=name in self.plurals)

    def characters(self, nouns: Sequence[Noun]) -> list[Character]:
        """Two of the same are told apart as the first and the second."""
        cast = []
        for place, noun in enumerate(nouns):
            form, plural = noun.form, noun.plural
            if nouns.count(noun) > 1:
                form, plural = "another_lot" if plural or form == "some" else "another", False
            nth = Span(self._small["ordinals"][nouns[:place].count(noun)])
            values = {"{noun}": noun.bare, "{nth}": nth}
            introduced, in_general, known = (
                tuple(values.get(part, Span(part)) for part in re.split(r"(\{\w+\})", way) if part)
                for way in self._forms[form]
            )
            who = self._small["who" if noun.kind == "creature" else "which"]
            cast.append(Character(noun.kind, plural, introduced, in_general, known, who))
        return cast

    def _parse(self, phrase: str, kind: str, *, plural: bool) -> Noun:
        article, _, rest = phrase.partition(" ")
        if rest and article in self._forms:
            return Noun(Span(rest), article, kind, plural)
        return Noun(Span(phrase), "some" if plural else "name", kind, plural)

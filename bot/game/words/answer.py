"""Every way of writing one secret, and how far from them a typo may stray."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from bot.game.words.grammar import Grammar
from bot.game.words.spelling import Tokens, join, key, split, unmark

# The lengths from which one slip, then two, are forgiven.
SLIP_LENGTHS = (5, 9)
# Outside the dictionary's language, only length tells a typo from another word.
FOREIGN_SLIP_LENGTHS = (7,)
SHORTEST_CLUE = 3

_STRETCHED = re.compile(r"([a-z])\1\1")


class Answer:
    """A secret's spellings, each as a `key` unless it says otherwise."""

    def __init__(
        self,
        grammar: Grammar,
        name: str,
        *,
        aliases: Iterable[str] = (),
        twins: Iterable[str] = (),
        listed: bool = False,
    ) -> None:
        self._grammar = grammar
        written = split(name)
        short = grammar.without_article(written)
        own = {written, short, *map(split, aliases)}
        borrowed = set(map(split, twins))

        self.letters = frozenset({join(written), join(short)})
        """The name with its accents."""
        self.phrasings = frozenset(tuple(map(unmark, tokens)) for tokens in own | borrowed)
        """Each spelling, word by word."""
        self.twins = frozenset(map(key, borrowed))
        self.spellings = frozenset(map(key, own)) | self.twins
        self.forms = self.spellings.union(*map(grammar.plurals, self.spellings))
        """The spellings and their plurals."""
        self.beginnings = {form[:end] for form in self.forms for end in range(len(form) + 1)}

        self._listed = listed
        self._parts = {unmark(part) for tokens in own for part in tokens} - grammar.articles
        in_language = listed or grammar.is_everyday(short)
        self._slip_lengths = SLIP_LENGTHS if in_language else FOREIGN_SLIP_LENGTHS
        self._sounds = {spelling: grammar.sound(spelling) for spelling in self.spellings}

    def has_other_accents(self, letters: str) -> bool:
        """Whether a guess swaps the name's accents for others, as "cà" does to "cá"."""
        bare = unmark(letters)
        return letters != bare and any(
            name not in (bare, letters) and unmark(name) == bare and self._slips_allowed(bare) == 0
            for name in self.letters
        )

    def is_plural_of(self, guess: Tokens) -> bool:
        """Whether a chat's own word, such as "cats", is the plural of this real word."""
        if self._listed or len(key(guess)) < SHORTEST_CLUE or not self._grammar.is_everyday(guess):
            return False
        return not self.spellings.isdisjoint(self._grammar.plurals(key(guess)))

    def is_stretched_to(self, guess: str) -> bool:
        """Whether this is the answer drawn out in excitement: "caaaat"."""
        stretched = _STRETCHED.search(guess) is not None
        return stretched and self._grammar.sound(guess) in self._sounds.values()

    def misspelt_as(self, guess: str) -> str | None:
        """The spelling that this is a forgivable slip from, if any."""
        sound = self._grammar.sound(guess)
        forgiven = (
            spelling
            for spelling in sorted(self.spellings, key=lambda form: OSA.distance(guess, form))
            if self._forgives(spelling, guess, sound)
        )
        return next(forgiven, None)

    def is_near(self, guess: str) -> bool:
        """Whether this is a close spelling, or one word of a longer answer."""
        if len(guess) > 1 and not self._parts.isdisjoint({guess, guess.removesuffix("s")}):
            return len(guess) >= SHORTEST_CLUE or not guess.isascii()
        return any(
            OSA.distance(guess, spelling) <= 1 + len(spelling) // 7
            for spelling in self.spellings
            if len(spelling) >= SHORTEST_CLUE
        )

    def _forgives(self, spelling: str, guess: str, sound: str) -> bool:
        # "cactu" is not one cactus, and "Apollo 12" is not Apollo 13.
        if guess + "s" == spelling or _digits(guess) != _digits(spelling):
            return False
        allowed = self._slips_allowed(spelling)
        meant = self._sounds[spelling]
        return allowed > 0 and (
            OSA.distance(guess, spelling) <= allowed
            or OSA.distance(sound, meant) <= self._slips_allowed(meant)
        )

    def _slips_allowed(self, spelling: str) -> int:
        return sum(len(spelling) >= length for length in self._slip_lengths)


def _digits(letters: str) -> list[str]:
    return re.findall(r"\d+", letters)

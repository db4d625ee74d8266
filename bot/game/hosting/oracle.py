"""The hat is no oracle: it notes whom it has told a word that is being guessed somewhere."""

from collections.abc import Iterable

from bot.game.words import Lexicon
from storage import Connection, matches


def note_named(db: Connection, lexicon: Lexicon, player: str, words: Iterable[str]) -> None:
    named = {name.casefold() for word in words for name in (word, *lexicon.twins(word))}
    matches.tip_off(db, player, named)

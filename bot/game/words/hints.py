"""The blanks and letters that a round gives away as it runs out."""

import random
import unicodedata

import regex

BLANKS_FROM = 0.5
LETTERS_FROM = 0.75


def hint(secret: str, elapsed: float, seed: int) -> str:
    """What guessers may see once this share of the round has gone, such as "_ o _   _ _ _"."""
    if elapsed < BLANKS_FROM:
        return ""
    graphemes: list[str] = regex.findall(r"\X", secret)
    letters = [place for place, grapheme in enumerate(graphemes) if not _is_frame(grapheme)]
    random.Random(seed).shuffle(letters)
    hidden = set(letters[_letters_due(len(letters) // 3, elapsed) :])
    return " ".join("_" if place in hidden else shown for place, shown in enumerate(graphemes))


def _is_frame(grapheme: str) -> bool:
    """Spaces and punctuation show a word's shape, and are never hidden."""
    return unicodedata.category(grapheme[0])[0] in "PZ"


def _letters_due(most: int, elapsed: float) -> int:
    if elapsed < LETTERS_FROM:
        return 0
    progress = (min(elapsed, 1) - LETTERS_FROM) / (1 - LETTERS_FROM)
    return min(most, 1 + int(progress * most))

"""A chat's own word list, typed or saved by a notepad or a spreadsheet."""

import codecs
import unicodedata

import regex

from bot.game.words.cells import Cell, WordListError, word_cells
from bot.game.words.spelling import join, split

FEWEST_WORDS = 3
MOST_WORDS = 2_000
LONGEST_WORD = 40
MOST_BYTES = 256 * 1024

_QUOTES = '"“”«» '
_NOT_TEXT = regex.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]|\A(?:%PDF-|\{\\rtf|<\?xml|<!DOCTYPE)")
# Joiners stay, since Persian and the Indic scripts spell with them.
_HIDDEN = regex.compile(r"[\p{Cc}\p{Cf}\p{Cs}--[\s\u200c\u200d]]", regex.VERSION1)


def read_word_list(source: str | bytes) -> list[str]:
    """The words of a typed message or of a file's bytes, in order and without repeats."""
    if len(source) > MOST_BYTES:
        raise WordListError(f"That list is bigger than the limit of {MOST_BYTES // 1024} KB.")
    text = source if isinstance(source, str) else _decode(source)

    words: dict[str, str] = {}
    for cell in word_cells(_HIDDEN.sub("", text), typed=isinstance(source, str)):
        words.setdefault(_identity(cell), unicodedata.normalize("NFC", cell.text))
        if len(words) > MOST_WORDS:
            raise WordListError(f"That list has more than the limit of {MOST_WORDS:,} words.")
    if len(words) < FEWEST_WORDS:
        raise WordListError(
            f"A list needs at least {FEWEST_WORDS} different words, and I found {len(words)}. "
            "Put commas between them, or one on each line."
        )
    return list(words.values())


def read_word(typed: str) -> str:
    """One word, cleaned as those of a list are."""
    word = unicodedata.normalize("NFC", " ".join(_HIDDEN.sub("", typed).split())).strip(_QUOTES)
    if len(word) > LONGEST_WORD:
        raise WordListError(f"That is longer than the limit of {LONGEST_WORD} characters.")
    if not split(word):
        raise WordListError("That has no letters, so nobody could guess it.")
    return word


def same_word(one: str, other: str) -> bool:
    return join(split(one)) == join(split(other))


def _decode(data: bytes) -> str:
    marked_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if marked_utf16 else "utf-8-sig", errors="replace")
    if _NOT_TEXT.search(text):
        raise WordListError("That file isn't plain text. Save it as .txt or .csv, in UTF-8.")
    if (fault := text.find("\N{REPLACEMENT CHARACTER}")) >= 0:
        line = len(text[: fault + 1].splitlines())
        raise WordListError(
            f"Line {line} isn't in UTF-8, so I can't be sure of its letters. "
            "Save the file with UTF-8 as its encoding (in Excel, as “CSV UTF-8”)."
        )
    return text


def _identity(cell: Cell) -> str:
    """What makes two entries the same word. Refuses an entry that can't be played."""
    if len(cell.text) > LONGEST_WORD:
        raise WordListError(
            f"{cell} is longer than the limit of {LONGEST_WORD} characters. "
            "Put commas between words, or one on each line."
        )
    if letters := join(split(cell.text)):
        return letters
    raise WordListError(f"{cell} has no letters, so nobody could guess it.")

"""Finding the words among a list's separators, bullets, headings and columns."""

import re
from dataclasses import dataclass

# What people call the column of words, in the languages that spreadsheets are commonly set to.
HEADERS = re.compile(
    r"(my |our |custom )?word(s| ?list)?|wort|wörter|begriffe?|mots?|palabras?|palavras?|parol[ae]"
    r"|woord(en)?|słow[oa]|kelime|слов[оа]|単語|单词|词语|단어",
    re.IGNORECASE,
)
# These could be words to draw, so they head a column only on the first row.
VAGUE_HEADERS = re.compile(r"(name|term|item|answer|prompt|phrase)s?", re.IGNORECASE)
MOST_TITLE_ROWS = 3

_SEPARATORS = ",;\t|，；、،؛"
# One list may mix separators and curly quotes, which the csv module can't read.
_CELL = re.compile(
    rf"""[^\S\t]*+(?:["“„«](?P<quoted>(?:[^"“”»]|"")*+)["“”»][^\S\t]*+|(?P<bare>[^{_SEPARATORS}]*+))
    (?:[{_SEPARATORS}]|$)""",
    re.VERBOSE,
)
_BULLET = re.compile(r"^(?:[-*+–—•◦▪●·・>]\s*(?:\[[ xX]\])?|\(?\d+[.):](?!\d)|\d+ [-–] )\s*")
_REMARK = re.compile(r"\s*(?:#+\s.*|sep=.|[^,;]*:[\s,;]*|[-=_*]{3,}\s*)")
_LABEL = re.compile(rf"^\s*(?:{HEADERS.pattern})\s*:", re.IGNORECASE)
_QUOTED = re.compile(r"^['‘](.+)['’]$")


class WordListError(ValueError):
    """A list that can't be used. The message is a sentence for the person who sent it."""


@dataclass(frozen=True)
class Cell:
    line: int
    text: str

    def __str__(self) -> str:
        shown = self.text if len(self.text) <= 30 else f"{self.text[:30]}…"
        return f"“{shown}” on line {self.line}"


@dataclass(frozen=True)
class _Row:
    cells: list[Cell]
    spaced: bool
    """Its separators are followed by spaces, as a person's are and a spreadsheet's aren't."""

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.text]


def word_cells(text: str, *, typed: bool) -> list[Cell]:
    """The cells that hold words: the column under a header, or else all of them."""
    rows = [
        row
        for number, line in enumerate(text.splitlines(), start=1)
        if not _REMARK.fullmatch(line) and (row := _read_row(number, line)).filled
    ]
    if header := _find_header(rows):
        top, column = header
        rows = rows[top + 1 :]
        if column is not None:
            return [cell for row in rows for cell in row.cells[column : column + 1] if cell.text]
    rows = _without_numbering(rows)
    if not typed:
        _refuse_if_ambiguous(rows)
    return [cell for row in rows for cell in row.filled]


def _read_row(number: int, line: str) -> _Row:
    cells = []
    for match in _CELL.finditer(_BULLET.sub("", _LABEL.sub("", line).lstrip(" "))):
        text = match["bare"] if match["quoted"] is None else match["quoted"].replace('""', '"')
        text = _BULLET.sub("", " ".join(text.split()))
        cells.append(Cell(number, _QUOTED.sub(r"\1", text)))
    return _Row(cells, spaced=bool(re.search(r"[,;] |[，；、]", line)))


def _find_header(rows: list[_Row]) -> tuple[int, int | None] | None:
    """The header's row, and the column of words if there are others beside it."""
    for top, row in enumerate(rows[:-1][: MOST_TITLE_ROWS + 1]):
        for pattern in (HEADERS, VAGUE_HEADERS) if top == 0 else (HEADERS,):
            for column, cell in enumerate(row.cells):
                if pattern.fullmatch(cell.text):
                    return top, column if len(row.filled) > 1 else None
    return None


def _without_numbering(rows: list[_Row]) -> list[_Row]:
    if len(rows) > 1 and all(len(row.filled) > 1 and row.cells[0].text.isdigit() for row in rows):
        return [_Row(row.cells[1:], row.spaced) for row in rows]
    return rows


def _refuse_if_ambiguous(rows: list[_Row]) -> None:
    """In a file, a row's second cell may be a word, a note on the first, or the rest of it."""
    wide = [row for row in rows if len(row.filled) > 1]
    is_prose = all(row.spaced for row in wide) and 2 * len(wide) >= len(rows)
    if wide and len(rows) > 1 and not is_prose:
        raise WordListError(
            f"I can't tell whether {wide[0].filled[1]} is a word of its own. Put one word on each "
            "line (in quotes if it has a comma), or head the column of words with “word”."
        )

"""Finding the words among a list's separators, bullets, headings and columns."""

import csv
import re
from dataclasses import dataclass

# What people call the column of words, in the languages that spreadsheets are commonly set to.
HEADER = re.compile(
    r"((my|our|custom)[ _])?word(s|[ _]?list)?|wort|wörter|begriffe?|mots?|palabras?|palavras?"
    r"|parol[ae]|woord(en)?|słow[oa]|kelime|слов[оа]|単語|单词|词语|단어",
    re.IGNORECASE,
)
# These could be words to draw, so they head a column only on a file's first line.
VAGUE_HEADER = re.compile(r"(name|term|item|answer|prompt|phrase)s?", re.IGNORECASE)
MOST_TITLE_LINES = 5

_SEPARATORS = ",;\t|，；、،؛"
# A list may mix separators and curly quotes, which the csv module can't read.
_ENTRY = re.compile(
    rf"""(?:["“„«](?P<quoted>(?:[^"“”„«»]|"")*+)["“”»]\ *+(?![^{_SEPARATORS}])
    |(?P<bare>[^\s{_SEPARATORS}][^{_SEPARATORS}]*+))""",
    re.VERBOSE,
)
_BULLET = re.compile(r"^\s*+(?:[-–—•◦▪●·・]+|[*+>]\s|\(?\d+[.):](?!\d)|\d+ [-–] )(?: ?\[[ xX]\])?")
_LABEL = re.compile(rf"^\s*+(?:{HEADER.pattern})\s*:", re.IGNORECASE)
# A blank row, a comment, Excel's separator line, a heading, a rule or a code fence.
_NO_WORDS = re.compile(r'[\s,;"]*+(?:#+\s.*|sep=.+|[^,;]*:[\s,;"]*+|[-=_*`]{3,}\s*)?')
_SINGLE_QUOTED = re.compile(r"^['‘](.+)['’]$")

_Line = tuple[int, str]


class WordListError(ValueError):
    """A list that can't be used. The message is a sentence for the person who sent it."""


@dataclass(frozen=True)
class Cell:
    line: int
    text: str

    def __str__(self) -> str:
        shown = self.text if len(self.text) <= 30 else f"{self.text[:30]}…"
        return f"“{shown}” on line {self.line}"


def word_cells(text: str, *, typed: bool) -> list[Cell]:
    """The cells that hold words: the column under a header, or else all of them."""
    every_line = text.splitlines()
    lines = [line for line in enumerate(every_line, start=1) if not _NO_WORDS.fullmatch(line[1])]
    could_head = lines[:-1] or ([] if typed else lines)
    try:
        for place, (number, line) in enumerate(could_head[: MOST_TITLE_LINES + 1]):
            if header := _read_header(line, may_be_vague=place == 0 and not typed):
                delimiter, column = header
                if delimiter in line:
                    return _read_column(every_line, number, delimiter, column)
                lines = lines[place + 1 :]
                break
    except csv.Error as error:
        raise WordListError("That list has a cell far too long to be a word.") from error
    pasted_table = re.search(r"\S\t++\S", text)
    return _read_list(lines, typed=typed and not pasted_table)


def _read_header(line: str, *, may_be_vague: bool) -> tuple[str, int] | None:
    """The line's delimiter and the column that it says the words are in, if it is a header."""
    for pattern in (HEADER, VAGUE_HEADER) if may_be_vague else (HEADER,):
        for delimiter in ",;\t|":
            names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            for column, name in enumerate(names):
                if pattern.fullmatch(name.strip()):
                    return delimiter, column
    return None


def _read_column(lines: list[str], header: int, delimiter: str, column: int) -> list[Cell]:
    below = (f"{line}\n" for line in lines[header:])
    rows = csv.reader(below, delimiter=delimiter, skipinitialspace=True)
    cells = (
        _cell(header + rows.line_num, row[column])
        for row in rows
        if column < len(row) and not _NO_WORDS.fullmatch(row[column])
    )
    return [cell for cell in cells if cell.text and not HEADER.fullmatch(cell.text)]


def _read_list(lines: list[_Line], *, typed: bool) -> list[Cell]:
    rows = _without_numbering([row for line in lines if (row := _read_row(*line))])
    wide = [row for row in rows if len(row) > 1]
    # A spreadsheet puts no space after a separator, and a person usually does.
    spaced = sum(bool(re.search(r"[,;] +\S|[，；、]", line)) for _, line in lines)
    is_prose = typed or len(rows) == 1 or (spaced >= len(wide) and 2 * len(wide) >= len(rows))
    if wide and not is_prose:
        raise WordListError(
            f"I can't tell whether {wide[0][1]} is a word of its own. Put one word on each line "
            "(in quotes if it has a comma), or head the column of words with “word”."
        )
    return [cell for row in rows for cell in row]


def _read_row(number: int, line: str) -> list[Cell]:
    entries = list(_ENTRY.finditer(_BULLET.sub("", _LABEL.sub("", line))))
    row = []
    for entry in entries:
        bare = entry["bare"] or ""
        if bare.startswith('"') and bare.count('"') == 1:
            raise WordListError(f"A quotation mark on line {number} is never closed.")
        if len(entries) > 1 and entry is entries[0] and ": " in bare:
            raise WordListError(
                f"I can't tell whether {_cell(number, bare)} starts with a heading. "
                "Put a heading on a line of its own, or the whole word in quotes."
            )
        if len(entries) > 2 and entry is entries[-1]:
            bare = bare.removeprefix("and ")
        row.append(_cell(number, bare or (entry["quoted"] or "").replace('""', '"')))
    return [cell for cell in row if cell.text]


def _cell(line: int, text: str) -> Cell:
    return Cell(line, _SINGLE_QUOTED.sub(r"\1", " ".join(_BULLET.sub("", text).split())))


def _without_numbering(rows: list[list[Cell]]) -> list[list[Cell]]:
    """Drop the numbers of rows counted from 1, whether in a cell of their own or not."""
    firsts = [row[0].text.partition(" ") for row in rows]
    if len(rows) < 2 or any(first[0] != str(n) for n, first in enumerate(firsts, start=1)):
        return rows
    return [
        [Cell(row[0].line, rest), *row[1:]] if rest else row[1:] or row
        for row, (_, _, rest) in zip(rows, firsts, strict=True)
    ]

"""The hat's lines, from `language/*/lines/`, turned into message text."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from bot.game.chat import Span, Style, Text, plain

LANGUAGES = Path(__file__).parent / "language"
LONGEST_NAME = 32

_MARKUP = re.compile(r"(\*|`|\{\w+\})")
_PHRASES = ("{word}", "{guess}")
_SENTENCE_START = re.compile(r"^\W*$|[.?!] $")
_STYLES = {"*": Style.BOLD, "`": Style.CODE}
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60))


class Voice:
    def __init__(self, language: str = "en") -> None:
        self.lines = {
            name: wordings
            for file in sorted((LANGUAGES / language / "lines").glob("*.toml"))
            for name, wordings in _flatten(tomllib.loads(file.read_text(encoding="utf-8")))
        }
        self._times_said: Counter[str] = Counter()

    def __call__(self, line: str, /, **values: object) -> Text:
        """Say a line, in the next of its wordings."""
        self._times_said[line] += 1
        return self.nth(line, "", self._times_said[line], **values)

    def nth(self, line: str, game: str, turn: int, /, **values: object) -> Text:
        """Say a line in the wording for one turn of a game. None returns until all are used."""
        wordings = self.lines[line]
        if len(wordings) > 1:
            wordings = Random(game + line).sample(wordings, len(wordings))
        return tuple(_fill(wordings[turn % len(wordings)], values))

    def label(self, line: str, /, **values: object) -> str:
        return plain(self(line, **values))

    def count(self, noun: str, number: int) -> str:
        return self.label(f"count.{noun}.{'one' if number == 1 else 'many'}", number=f"{number:,}")

    def teams(self, *houses: str) -> str:
        """Houses as they read in a sentence."""
        return " & ".join(self.label(f"team.{house}") for house in houses)

    def duration(self, seconds: float) -> str:
        for unit, size in _UNITS:
            if seconds >= 2 * size or seconds == size > 60:
                return self.count(unit, round(seconds / size))
        return self.count("seconds", max(1, round(seconds)))


def quoted(text: str) -> Span:
    """Something that a player wrote, such as their name."""
    return Span(text, foreign=True)


def joined(parts: Iterable[Text], separator: str = "\n") -> Text:
    """Join the parts that aren't empty."""
    spans = [span for part in parts if part for span in (Span(separator), *part)]
    return tuple(spans[1:])


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value if isinstance(value, list) else [value]


def _fill(wording: str, values: Mapping[str, object]) -> Iterator[Span]:
    """Markup is read before the values go in, so a value is never taken for markup."""
    style, said = Style.PLAIN, ""
    for piece in filter(None, _MARKUP.split(wording)):
        if piece in _STYLES:
            style = _STYLES[piece] if style is Style.PLAIN else Style.PLAIN
            continue
        value = values[piece[1:-1]] if piece.startswith("{") else piece
        for span in value if isinstance(value, tuple) else (value,):
            span = span if isinstance(span, Span) else Span(str(span))
            if piece in _PHRASES and not span.foreign and _SENTENCE_START.search(said):
                span = replace(span, text=span.text[:1].upper() + span.text[1:])
            said += span.text
            yield span if style is Style.PLAIN else replace(span, style=style)

"""Strokes as callers give them, and as QuickDraw's `.ndjson` files hold them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from classifier.errors import UnreadableError
from classifier.ink.sheet import Sheet, Stroke, draw_sheet

Points = Sequence[Sequence[float]] | NDArray[Any]
"""The (x, y) points of one line, at any scale."""

MAX_LINE_CHARACTERS = 2_000_000


def sheet_of(strokes: Iterable[Points]) -> Sheet:
    return draw_sheet(lines_of(strokes))


def lines_of(strokes: Iterable[Points]) -> list[Stroke]:
    """The strokes that have points, checked, and brought to about the size of 1."""
    lines = [_checked(stroke) for stroke in strokes if len(stroke)]
    if not lines:
        return []
    # Sheets are drawn in float32, which can't hold a drawing that is tiny, huge or far away.
    points = np.concatenate(lines) / 2
    low = points.min(axis=0)
    _, exponent = np.frexp((points - low).max())
    return [np.ldexp(line / 2 - low, -exponent).astype(np.float32) for line in lines]


def is_ndjson(path: Path) -> bool:
    return path.suffix.lower() in (".ndjson", ".jsonl")


def ndjson_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that aren't blank, each with its number, and cut off at the limit."""
    empty = True
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            lines = iter(lambda: file.readline(MAX_LINE_CHARACTERS), "")
            for number, line in enumerate(lines, 1):
                rest = line
                while rest and not rest.endswith("\n"):
                    rest = file.readline(MAX_LINE_CHARACTERS)
                if line.strip():
                    empty = False
                    yield number, line
    except OSError as error:
        raise UnreadableError.from_os_error(error) from None
    if empty:
        raise UnreadableError("That file is empty.")


def parse_drawing(line: str) -> list[Points]:
    """The strokes of one QuickDraw line, raw (with times) or simplified."""
    if len(line) >= MAX_LINE_CHARACTERS:
        raise UnreadableError(f"That line is over the limit of {MAX_LINE_CHARACTERS:,} characters.")
    try:
        # Joining files that each begin with a byte order mark leaves one inside.
        record = json.loads(line.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise UnreadableError("That line is not one whole JSON object in UTF-8.") from None
    try:
        if not isinstance(record["drawing"], list):
            raise TypeError
        return [list(zip(xs, ys, strict=True)) for xs, ys, *_ in record["drawing"]]
    except (KeyError, TypeError, ValueError):
        raise UnreadableError(
            'That line has no "drawing" of strokes like [[x0, x1, ...], [y0, y1, ...]].'
        ) from None


def _checked(stroke: Points) -> NDArray[np.float64]:
    try:
        points = np.asarray(stroke, np.float64)
        if points.shape[1:] != (2,) or not np.isfinite(points).all():
            raise ValueError
    except (TypeError, ValueError, OverflowError):
        raise UnreadableError("A stroke has a point that is not two finite numbers.") from None
    return points

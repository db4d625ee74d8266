"""QuickDraw's four published formats: raw and simplified `.ndjson`, `.bin` and `.npy`."""

import json
import re
import struct
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from urllib.parse import unquote

import cv2
import numpy as np
from numpy.typing import NDArray

from classifier.errors import UnreadableError
from classifier.strokes import Points, is_ndjson, ndjson_lines, parse_drawing
from training.errors import TrainingError

Drawing = list[list[list[int]]]
"""In the simplified form: `[xs, ys]` for each stroke, in whole numbers from 0 to 255."""

_SIDE = 255
_TOLERANCE = 2.0
"""QuickDraw's own, for Ramer-Douglas-Peucker."""
_BITMAP_SIDE = 28
_BIN_HEADER = struct.Struct("<15xH")
"""Id, country, whether it was recognised and time are skipped. The number of strokes follows."""
_ADDED_BY_BROWSERS = re.compile(r"^full[/_-](raw|simplified|binary|numpy_bitmap)[/_-]| ?\(\d+\)$")


def word_of(name: str) -> str:
    """The word that a folder's name, or a file's without its suffix, stands for."""
    # macOS stores an accent apart from its letter.
    return unicodedata.normalize("NFC", _ADDED_BY_BROWSERS.sub("", unquote(name))).strip()


def plain(word: str) -> str:
    """What is left of a word's spelling without its capitals, hyphens and underscores."""
    return " ".join(re.sub("[_-]", " ", word.casefold()).split())


def holds_strokes(file: Path) -> bool:
    return is_ndjson(file) or file.suffix.lower() == ".bin"


def holds_bitmaps(file: Path) -> bool:
    return file.suffix.lower() == ".npy"


def drawings_in(file: Path) -> Iterator[tuple[int, Drawing]]:
    """The drawings of an `.ndjson` or `.bin` file that aren't empty, with their numbers in it."""
    try:
        for number, drawing in _from_ndjson(file) if is_ndjson(file) else _from_bin(file):
            if drawing:
                yield number, drawing
    except UnreadableError as error:
        raise unreadable(file, error) from None


def bitmaps_in(file: Path) -> NDArray[np.uint8]:
    """The 28 px pictures of an `.npy` file, left on disk until they are used."""
    try:
        rows = np.lib.format.open_memmap(file, "r")
        if rows.dtype != np.uint8:
            raise ValueError
        return rows.reshape(len(rows), _BITMAP_SIDE, _BITMAP_SIDE)
    except OSError as error:
        raise unreadable(file, UnreadableError.from_os_error(error)) from None
    except (ValueError, TypeError):
        raise TrainingError(f"{file} is not a whole array of 28 by 28 bitmaps in bytes.") from None


def unreadable(file: Path, error: UnreadableError) -> TrainingError:
    return TrainingError(f"Remove or replace {file}. {error}")


def drawing_of(line: str) -> Drawing:
    """A simplified drawing stays exactly as it is, since its lot follows from its numbers."""
    try:
        drawing: Drawing = json.loads(line.lstrip("\ufeff"))["drawing"]
        if type(drawing) is list and all(
            0 < len(xs) == len(ys) and bytes(xs + ys) for xs, ys in drawing
        ):
            return drawing
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    lines = _lines(parse_drawing(line))
    # Some tools write 12 as 12.0 or "12", which must not move a drawing to another part.
    points = np.concatenate(lines) if lines else np.zeros(1)
    if abs(points.max() - _SIDE) <= _TOLERANCE and np.isin(points, range(_SIDE + 1)).all():
        return [line.T.astype(int).tolist() for line in lines]
    return simplify(lines)


def simplify(strokes: Iterable[Points]) -> Drawing:
    """Move lines of any scale into the top left of a 256 px square, and drop needless points."""
    if not (lines := _lines(strokes)):
        return []
    # Halving keeps the widest differences finite.
    points = np.concatenate(lines) / 2
    low = points.min(axis=0)
    extent = (points - low).max() or 1
    fitted = (((line / 2 - low) / extent * _SIDE).round().astype(np.int32) for line in lines)
    return [_fewer_points(line).T.tolist() for line in fitted]


def _lines(strokes: Iterable[Points]) -> list[NDArray[np.float64]]:
    try:
        lines = [
            np.asarray(each, np.float64).reshape(len(each), 2) for each in strokes if len(each)
        ]
        if not all(np.isfinite(line).all() for line in lines):
            raise ValueError
    except (TypeError, ValueError, OverflowError):
        raise UnreadableError("A stroke has a point that is not two finite numbers.") from None
    return lines


def _fewer_points(line: NDArray[np.int32]) -> NDArray[np.int32]:
    if len(line) < 3:
        return line
    # OpenCV loses the end of a line that stops where it began, so the halves are done apart.
    turn = int(np.abs(line - line[0]).sum(axis=1).argmax())
    out, back = (
        np.asarray(cv2.approxPolyDP(half, _TOLERANCE, closed=False), np.int32).reshape(-1, 2)
        for half in (line[: turn + 1], line[turn:])
    )
    return np.concatenate([out, back[1:]])


def _from_ndjson(file: Path) -> Iterator[tuple[int, Drawing]]:
    for number, line in ndjson_lines(file):
        try:
            yield number, drawing_of(line)
        except UnreadableError as error:
            raise TrainingError(
                f"Line {number} of {file} is not a QuickDraw drawing. {error}"
            ) from None


def _from_bin(file: Path) -> Iterator[tuple[int, Drawing]]:
    try:
        with file.open("rb") as stream:
            for number in count(1):
                if not (header := stream.read(_BIN_HEADER.size)):
                    return
                drawing = []
                for _ in range(_BIN_HEADER.unpack(header)[0]):
                    [points] = struct.unpack("<H", stream.read(2))
                    xs, ys = struct.unpack(f"{points}s{points}s", stream.read(2 * points))
                    if points:
                        drawing.append([list(xs), list(ys)])
                yield number, drawing
    except OSError as error:
        raise UnreadableError.from_os_error(error) from None
    except struct.error:
        raise UnreadableError("That is no QuickDraw .bin file, or it is cut short.") from None

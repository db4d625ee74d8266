"""Drawings as they are stored, and as the classifier reads them."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image

from bot.cards import Art, Line, uncover
from classifier import Classifier, Reading, Verdict
from storage.drawings import Drawing


def pack_lines(lines: Sequence[Line]) -> str:
    rows = [[line.width, line.colour, line.points] for line in lines]
    return json.dumps(rows, separators=(",", ":"))


@lru_cache(maxsize=16)
def unpack_lines(packed: str | None) -> Sequence[Line]:
    """Cached, since everyone who watches a drawing needs the same lines at once."""
    return tuple(
        Line(tuple((x, y) for x, y in points), width, colour)
        for width, colour, points in json.loads(packed or "[]")
    )


def pack_picture(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


@lru_cache(maxsize=8)
def uncovered(packed: bytes, share: float) -> bytes:
    """Part of a packed picture. Cached, since everyone who watches it needs the same part."""
    return pack_picture(uncover(Image.open(BytesIO(packed)), share))


def art_of(drawing: Drawing) -> Art:
    return Image.open(BytesIO(drawing.picture)) if drawing.picture else unpack_lines(drawing.lines)


def with_art(drawings: Iterable[Drawing]) -> list[Drawing]:
    """Leave out those that have been hidden or erased."""
    return [drawing for drawing in drawings if drawing.lines or drawing.picture]


def read_art(classifier: Classifier, art: Art, reading: Reading = Reading.AUTO) -> Verdict:
    if isinstance(art, Image.Image):
        return classifier.classify(art, Reading.DOODLE if reading is Reading.AUTO else reading)
    return classifier.classify_strokes([line.points for line in art], reading)

"""Words as masks, shrunk to fit the room that they have."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

_FONT_FILE = str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")
_CAPITAL_HEIGHT = 0.7


class Lettering(NamedTuple):
    mask: Image.Image
    rise: int
    """From the middle of a capital letter up to the mask's top."""


@lru_cache(maxsize=256)
def letter(text: str, size: int, room: int) -> Lettering:
    """Set one line at `size` pixels, or as much smaller as makes it at most `room` wide."""
    text = "".join(map(_in_font, unicodedata.normalize("NFC", " ".join(text.split()))))
    while True:
        font = _font(size)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        if right - left <= room or size == 1:
            break
        size = max(1, size * room // (right - left))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
    return Lettering(mask, -top - round(size * _CAPITAL_HEIGHT / 2))


def wrap(text: str, size: int, room: int) -> list[str]:
    """Break text between words, into lines that are at most `room` wide where they can be."""
    lines: list[str] = []
    for word in text.split():
        if lines and _font(size).getlength(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _in_font(character: str) -> str:
    """Drop the accent from a letter outside Western Europe's set, which the font lacks."""
    if character.encode("cp1252", "ignore"):
        return character
    return unicodedata.normalize("NFD", character)[0]


@lru_cache(maxsize=24)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so cards look the same everywhere.
    return ImageFont.truetype(_FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)

"""The kinds of tile that the network learns from, each made from its own source."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice
from pathlib import Path
from string import ascii_letters, digits

import numpy as np
from numpy.random import Generator
from PIL.ImageFont import FreeTypeFont

from classifier.ink.pixels import Pixels
from classifier.kana.letters import KANA, SOUND_OF_KANA
from classifier.kana.tile import TILE_SIDE, Tile, tile_of_ink, tile_of_strokes
from training.datasets.formats import drawings_in
from training.datasets.kmnist import Characters
from training.datasets.quickdraw import stroke_files
from training.kana.fonts import glyph
from training.kana.pens import paths_of, penned, unsteady
from training.kana.scribbles import scribble

NONE = len(KANA)
"""The label of whatever is none of the ten."""
NAMES = [*SOUND_OF_KANA.values(), "none"]
"""What reports call each label, since their font has no kana."""

LOOK_ALIKES = "あうけさちぬねのほむもよるわ"
OTHER_CHARACTERS = (
    "えかくこしせそたてとにひふへみめゆらりろんアオサスナマレヲ山木日大" + ascii_letters + digits
)
"""Not い, ハ, ツ, 川, キ or ヤ, which is how the old books often wrote は, つ, き and や."""
_COPIES = 32
_PENS = (10, 14, 16, 20, 26)

Labelled = tuple[Tile, int]


class Shelf(StrEnum):
    OLD = "old forms"
    OLD_IN_PEN = "old forms in pen"
    MODERN = "modern forms"
    OTHER_CHARACTERS = "other characters"
    DOODLES = "doodles and scribbles"
    OWN = "your own"


def shelf_of(samples: Iterable[Labelled]) -> Characters:
    samples = list(samples)
    tiles = np.array([tile for tile, _ in samples], np.uint8).reshape(-1, TILE_SIDE, TILE_SIDE)
    return Characters(tiles, np.array([label for _, label in samples], np.uint8))


def joined(*shelves: Characters) -> Characters:
    return Characters(
        np.concatenate([shelf.pictures for shelf in shelves]),
        np.concatenate([shelf.labels for shelf in shelves]),
    )


def part_of(shelf: Characters, chosen: np.ndarray | slice) -> Characters:
    return Characters(shelf.pictures[chosen], shelf.labels[chosen])


def in_pen(old: Characters, random: Generator) -> Iterator[Labelled]:
    for picture, label in zip(old.pictures, old.labels.tolist(), strict=True):
        yield penned(paths_of(picture), random.choice((5, 5, 7))), label


def modern_forms(font: FreeTypeFont, random: Generator) -> Iterator[Labelled]:
    for label, kana in enumerate(KANA):
        yield from ((tile, label) for tile in _typeset_and_copied(font, kana, _COPIES, random))


def other_characters(font: FreeTypeFont, random: Generator) -> Iterator[Labelled]:
    for characters, count in ((LOOK_ALIKES, 8), (OTHER_CHARACTERS, 1)):
        for character in characters:
            yield from (
                (tile, NONE) for tile in _typeset_and_copied(font, character, count, random)
            )


def doodles(folder: Path, each_word: int, random: Generator) -> Iterator[Labelled]:
    for files in stroke_files(folder).values():
        for _, drawing in islice(drawings_in(files[0]), each_word):
            strokes = [np.array(stroke, np.float32).T for stroke in drawing]
            yield tile_of_strokes(strokes, int(random.choice(_PENS))), NONE


def scribbles(count: int, random: Generator) -> Iterator[Labelled]:
    return ((scribble(random), NONE) for _ in range(count))


def copies(ink: Pixels, count: int, random: Generator) -> list[Tile]:
    """A character as so many beginners might copy it."""
    paths = paths_of(ink)
    return [penned(unsteady(paths, random), pen) for pen in random.choice((1, 3, 3, 3, 5), count)]


def _typeset_and_copied(
    font: FreeTypeFont, character: str, count: int, random: Generator
) -> list[Tile]:
    ink = glyph(font, character)
    return [tile_of_ink(ink)] * (1 + count // 5) + copies(ink, count, random)

"""Labelled doodles from outside the public data, and the operator's folder of them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from classifier import pictures
from classifier.errors import UnreadableError
from classifier.files import files_under
from classifier.ink.finder import Ink
from classifier.ink.sheet import SHEET_SIDE, Sheet, Stroke, draw_sheet
from classifier.strokes import Points
from training.datasets import formats
from training.datasets.formats import plain
from training.datasets.quickdraw import Part, lot_of, lot_of_bytes
from training.errors import TrainingError
from training.progress import Progress, silent, track

MOST_A_WORD = 5000
"""A published file has over 100,000 drawings, which would swamp the other words."""

_NO_DOODLES = re.compile(r"thumbs\.db|desktop\.ini|__macosx|.*\.(txt|md)", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Sample:
    """One labelled doodle: strokes, or the lines that were traced in a picture."""

    word: str
    source: str
    """Where it came from, for reports."""
    lot: int
    strokes: list[Stroke] = field(default_factory=list, repr=False)
    """At QuickDraw's scale, 0 to 255. A picture has none."""
    traced: bytes = field(default=b"", repr=False)
    """A picture's sheet, at a bit a pixel."""

    @classmethod
    def from_drawing(cls, word: str, source: str, drawing: formats.Drawing) -> Self:
        strokes = [np.array(stroke, np.float32).T for stroke in drawing]
        return cls(word, source, lot_of(drawing), strokes)

    @classmethod
    def from_strokes(cls, word: str, source: str, strokes: Iterable[Points]) -> Self:
        """Lines of (x, y) points at any scale, such as the canvas gives."""
        return cls.from_drawing(word, source, formats.simplify(strokes))

    @classmethod
    def from_picture(cls, word: str, source: str, picture: bytes | Image.Image) -> Self:
        """A file's bytes or a Pillow image, traced just as the game traces an upload."""
        if isinstance(picture, bytes):
            content, image = picture, pictures.decode(picture)
        else:
            content, image = picture.tobytes(), pictures.normalise(picture)
        traced = np.packbits(Ink(image).sheet).tobytes()
        return cls(word, source, lot_of_bytes(content), traced=traced)

    @property
    def part(self) -> Part:
        return next(part for part in Part if self.lot in part.value)

    def sheet(self) -> Sheet:
        if not self.traced:
            return draw_sheet(self.strokes)
        bits = np.unpackbits(np.frombuffer(self.traced, np.uint8))
        return bits.reshape(SHEET_SIDE, SHEET_SIDE) * np.uint8(255)


def read_samples(
    folder: Path,
    known_words: Iterable[str] = (),
    progress: Progress = silent,
    most_a_word: int = MOST_A_WORD,
) -> list[Sample]:
    """Read `<word>/` folders of pictures, and `<word>` files in any of QuickDraw's formats.

    A name such as `Teddy_Bear` takes the spelling that it has in `known_words`.
    """
    if not folder.is_dir():
        raise TrainingError(f"There is no folder {folder}.")
    spellings = {plain(word): word for word in known_words}
    samples: list[Sample] = []
    counts: Counter[str] = Counter()
    for file in track(_files(folder), "Reading doodles", progress):
        name = _name_for(file, folder)
        word = spellings.setdefault(plain(name), name.replace("_", " "))
        source = file.relative_to(folder).as_posix()
        found = list(islice(samples_in(file, word, source), most_a_word - counts[word]))
        counts[word] += len(found)
        samples += found
    if not samples:
        raise TrainingError(
            f"There are no doodles in {folder}, as <word>/<picture> or <word>.ndjson, .bin or .npy."
        )
    return samples


def samples_in(file: Path, word: str, source: str) -> Iterator[Sample]:
    if formats.holds_strokes(file):
        for number, drawing in formats.drawings_in(file):
            yield Sample.from_drawing(word, f"{source}:{number}", drawing)
    elif formats.holds_bitmaps(file):
        for number, bitmap in enumerate(formats.bitmaps_in(file), 1):
            yield Sample.from_picture(word, f"{source}:{number}", Image.fromarray(bitmap))
    else:
        try:
            yield Sample.from_picture(word, source, pictures.read_file(file))
        except UnreadableError as error:
            raise formats.unreadable(file, error) from None


def _files(folder: Path) -> list[Path]:
    files = [Path(name) for name in files_under(str(folder))]
    if files == [folder]:
        raise TrainingError(f"The folder {folder} cannot be opened.")
    return [f for f in files if not any(map(_NO_DOODLES.fullmatch, f.relative_to(folder).parts))]


def _name_for(file: Path, folder: Path) -> str:
    top, *below = file.relative_to(folder).parts
    if below or file.is_dir():
        name = formats.word_of(top)
    elif formats.holds_strokes(file) or formats.holds_bitmaps(file):
        name = formats.word_of(file.stem)
    else:
        raise TrainingError(f"Move {file} into a folder that is named for its word, or remove it.")
    if not plain(name) or not name.isprintable():
        raise TrainingError(f"Rename {folder / top}, since its name is to be the word.")
    return name

"""A folder of QuickDraw's stroke files, packed into a few arrays."""

import hashlib
import json
from array import array
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import chain, pairwise
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import Stroke
from training.datasets.formats import drawings_in, holds_strokes, plain, word_of
from training.errors import TrainingError
from training.progress import Progress, silent, track

_NO_LOT = 255
"""That of a drawing which is in no part."""


class Part(Enum):
    """A drawing's part follows from its content, so it is the same in every copy of the data."""

    TEST = range(6)
    VALIDATION = range(6, 8)
    TRAIN = range(8, 100)


@dataclass(frozen=True)
class Drawings:
    """Labelled drawings. A million fit in 200 MB, a tenth of what Python lists would take."""

    words: list[str]
    labels: NDArray[np.int32]
    lots: NDArray[np.uint8]
    points: NDArray[np.int16]
    stroke_starts: NDArray[np.int64]
    drawing_starts: NDArray[np.int64]

    def strokes(self, index: int) -> list[Stroke]:
        first, last = self.drawing_starts[index : index + 2]
        starts = self.stroke_starts[first : last + 1].tolist()
        points = self.points[starts[0] : starts[-1]].astype(np.float32)
        return [points[a - starts[0] : b - starts[0]] for a, b in pairwise(starts)]

    def point_counts(self) -> NDArray[np.int64]:
        return np.diff(self.stroke_starts[self.drawing_starts])

    def indices(self, *parts: Part) -> NDArray[np.intp]:
        return np.flatnonzero(np.isin(self.lots, [lot for part in parts for lot in part.value]))

    def under(self, words: Sequence[str], wanted: Collection[str] | None = None) -> Self:
        """Numbered as a model numbers its `words`. Drawings of any but the `wanted` are dropped."""
        numbers = {plain(w): at for at, w in enumerate(words) if wanted is None or w in wanted}
        labels = np.array([numbers.get(plain(word), -1) for word in self.words])[self.labels]
        lots = np.where(labels < 0, _NO_LOT, self.lots).astype(np.uint8)
        return replace(self, words=list(words), labels=labels.clip(0).astype(np.int32), lots=lots)

    def only(self, words: Sequence[str]) -> Self:
        """Under those of `words` that there are drawings of."""
        present = set(map(plain, self.words))
        return self.under([word for word in words if plain(word) in present])

    def fingerprint(self) -> str:
        return hashlib.sha256(self.labels.tobytes() + self.points.tobytes()).hexdigest()


def lot_of(drawing: object) -> int:
    return lot_of_bytes(json.dumps(drawing, separators=(",", ":")).encode())


def lot_of_bytes(content: bytes) -> int:
    return int.from_bytes(hashlib.sha1(content).digest()[:4], "big") % 100


def stroke_files(folder: Path) -> dict[str, list[Path]]:
    """A folder's `.ndjson` and `.bin` files by word, in sorted order."""
    files: dict[str, list[Path]] = {}
    for file in sorted(filter(holds_strokes, folder.glob("[!.]*"))):
        files.setdefault(word_of(file.stem), []).append(file)
    return dict(sorted(files.items()))


def read_drawings(folder: Path, progress: Progress = silent) -> Drawings:
    """Read every `<word>.ndjson` and `<word>.bin`. Words are numbered in sorted order."""
    files = stroke_files(folder)
    labels, lots, xs, ys = array("i"), array("B"), array("h"), array("h")
    stroke_starts, drawing_starts = array("q", [0]), array("q", [0])
    for label, word in enumerate(track(list(files), "Reading drawings", progress)):
        for _, drawing in chain.from_iterable(map(drawings_in, files[word])):
            for stroke_xs, stroke_ys in drawing:
                xs.extend(stroke_xs)
                ys.extend(stroke_ys)
                stroke_starts.append(len(xs))
            drawing_starts.append(len(stroke_starts) - 1)
            labels.append(label)
            lots.append(lot_of(drawing))
    if not labels:
        raise TrainingError(f"There are no QuickDraw drawings (<word>.ndjson or .bin) in {folder}.")
    return Drawings(
        words=list(files),
        labels=np.asarray(labels),
        lots=np.asarray(lots),
        points=np.stack([xs, ys], axis=1),
        stroke_starts=np.asarray(stroke_starts),
        drawing_starts=np.asarray(drawing_starts),
    )

"""QuickDraw's simplified `.ndjson` files, packed into a few arrays."""

import hashlib
import json
from array import array
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import Stroke
from training.errors import TrainingError
from training.progress import Progress, silent, track


class Part(Enum):
    """A drawing's part follows from its own content, so it is the same in every copy of the data."""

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

    def indices(self, part: Part) -> NDArray[np.intp]:
        return np.flatnonzero((self.lots >= part.value.start) & (self.lots < part.value.stop))

    def fingerprint(self) -> str:
        return hashlib.sha256(self.labels.tobytes() + self.points.tobytes()).hexdigest()


def lot_of(drawing: object) -> int:
    digest = hashlib.sha1(json.dumps(drawing, separators=(",", ":")).encode()).digest()
    return int.from_bytes(digest[:4], "big") % 100


def read_drawings(folder: Path, progress: Progress = silent) -> Drawings:
    """Read every `<word>.ndjson` in a folder. Words are numbered in sorted order."""
    files = sorted(folder.glob("*.ndjson"), key=lambda file: file.stem)
    labels, lots, xs, ys = array("i"), array("B"), array("h"), array("h")
    stroke_starts, drawing_starts = array("q", [0]), array("q", [0])
    for label, file in enumerate(track(files, "Reading drawings", progress)):
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            if not line.strip():
                continue
            try:
                drawing = json.loads(line)["drawing"]
                for stroke_xs, stroke_ys in drawing:
                    if not stroke_xs or len(stroke_xs) != len(stroke_ys):
                        raise ValueError
                    xs.extend(stroke_xs)
                    ys.extend(stroke_ys)
                    stroke_starts.append(len(xs))
            except (ValueError, KeyError, TypeError, OverflowError):
                raise TrainingError(
                    f"Line {number} of {file} is not a simplified QuickDraw drawing."
                ) from None
            if drawing:
                drawing_starts.append(len(stroke_starts) - 1)
                labels.append(label)
                lots.append(lot_of(drawing))
    if not labels:
        raise TrainingError(f"There are no QuickDraw drawings (<word>.ndjson) in {folder}.")
    return Drawings(
        words=[file.stem for file in files],
        labels=np.asarray(labels),
        lots=np.asarray(lots),
        points=np.stack([xs, ys], axis=1),
        stroke_starts=np.asarray(stroke_starts),
        drawing_starts=np.asarray(drawing_starts),
    )

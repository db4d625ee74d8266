"""Write QuickDraw drawings as folders of pictures, for use outside the game."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate, chain, islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from classifier import Classifier
from classifier.ink.sheet import DRAWING_SIDE, PEN, SHEET_SIDE, Stroke, fit_points
from training.datasets.doodles import Sample, samples_in
from training.datasets.formats import plain
from training.datasets.quickdraw import Part, stroke_files
from training.doodle.cleaning import clean
from training.errors import TrainingError
from training.progress import Progress, silent

REJECTS_FILE = "thrown-out.csv"

_FRACTION_BITS = 4


@dataclass
class Exported:
    train: int = 0
    test: int = 0
    thrown_out: int = 0


def export_pictures(
    quickdraw: Path,
    out: Path,
    words: Sequence[str],
    *,
    size: int,
    count: int,
    cleaner: Classifier | None,
    progress: Progress = silent,
) -> Exported:
    """Write `out/{train,test}/<word>/<number>.png`. The test pictures are never cleaned."""
    train_files, test_files = (stroke_files(quickdraw / part) for part in ("train", "test"))
    spellings = {plain(word): word for word in train_files}
    if missing := [word for word in words if plain(word) not in spellings]:
        raise TrainingError(
            f"{quickdraw / 'train'} has no drawings of {', '.join(missing)}: "
            "check the spelling, or run `doodlehat data fetch quickdraw`."
        )
    chosen = list(dict.fromkeys(spellings[plain(word)] for word in words))
    exported, rows = Exported(), [["source", "word", "reason", "like"]]
    with _filling(out) as folder:
        for done, word in enumerate(chosen):

            def step(_: str, share: float, done: int = done) -> None:
                progress("Exporting", (done + share) / len(chosen))

            train, test = _split(train_files[word], test_files.get(word, []), word, count)
            if cleaner:
                cleaned = clean(train, cleaner, step, held_out=test)
                train = cleaned.kept
                rows += ([r.sample.source, word, r.reason, r.like] for r in cleaned.thrown_out)
            _write(train, folder / "train" / word, size)
            _write(test, folder / "test" / word, size)
            exported.train += len(train)
            exported.test += len(test)
            step("", 1)
        if cleaner:
            with (folder / REJECTS_FILE).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
    exported.thrown_out = len(rows) - 1
    return exported


def rasterise(strokes: list[Stroke], size: int) -> bytes:
    """A PNG of smooth black lines on white, laid out like the model's sheet."""
    page = np.full((size, size), 255, np.uint8)
    points = fit_points(np.concatenate(strokes), size * DRAWING_SIDE / SHEET_SIDE, size - 1)
    fixed = (points * (1 << _FRACTION_BITS)).astype(np.int32)
    ends = list(accumulate(map(len, strokes), initial=0))
    lines = [fixed[a:b] if b - a > 1 else fixed[[a, a]] for a, b in pairwise(ends)]
    pen = max(1, size * PEN // SHEET_SIDE)
    cv2.polylines(page, lines, False, 0, pen, cv2.LINE_AA, _FRACTION_BITS)
    return cv2.imencode(".png", page)[1].tobytes()


def _split(
    train_files: list[Path], test_files: list[Path], word: str, count: int
) -> tuple[list[Sample], list[Sample]]:
    def first(files: list[Path]) -> list[Sample]:
        found = (samples_in(file, word, f"{file.parent.name}/{file.name}") for file in files)
        return list(islice(chain.from_iterable(found), count))

    train: list[Sample] = []
    test = first(test_files)
    # A published file that was copied in whole holds test drawings too.
    for sample in first(train_files):
        (test if sample.part is Part.TEST else train).append(sample)
    return train, test


def _write(samples: list[Sample], folder: Path, size: int) -> None:
    folder.mkdir(parents=True)
    for number, sample in enumerate(samples, 1):
        (folder / f"{number:06}.png").write_bytes(rasterise(sample.strokes, size))


@contextmanager
def _filling(out: Path) -> Iterator[Path]:
    """Yield a hidden folder, whose contents move into `out` once they are complete."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        if any(out.glob("[!.]*")):
            raise TrainingError(f"{out} is not empty, so choose another folder.")
        with TemporaryDirectory(prefix=".partial-", dir=out) as partial:
            yield Path(partial)
            for entry in list(Path(partial).iterdir()):
                entry.rename(out / entry.name)
    except OSError as error:
        raise TrainingError(f"{out} cannot be written: {error.strerror}.") from None

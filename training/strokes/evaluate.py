"""Measure what the live stroke model adds to the picture model, however a drawing was made."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import numpy as np

from classifier import Classifier, Kind, Reading, Verdict
from classifier.ink.lines import evenly_spaced
from classifier.ink.sheet import Stroke
from training.datasets.quickdraw import Part, read_drawings
from training.doodle.answers import Answer, calibration_error, top_k
from training.doodle.augment import unfinished
from training.doodle.evaluate import folder_to_measure
from training.errors import TrainingError
from training.progress import Progress, silent, track
from training.report import Report, Table
from training.strokes.batches import reordered

_MOST_DRAWINGS = 10_000
_AIR = "In one line, as in the air"


def _by_mouse(lines: list[Stroke], random: Random) -> list[Stroke]:
    """Three times the size, with a point every few whole pixels, and a tremor."""
    generator = np.random.default_rng(random.getrandbits(32))
    dense = (3 * evenly_spaced(line, 1) for line in lines)
    return [(line + generator.normal(0, 1, line.shape)).round().astype("f") for line in dense]


_WAYS: dict[str, Callable[[list[Stroke], Random], list[Stroke]]] = {
    "As drawn": lambda lines, _: lines,
    "Dense and shaky, as by a mouse": _by_mouse,
    "Backwards": lambda lines, _: [line[::-1] for line in reversed(lines)],
    "In any order and direction": reordered,
    "Unfinished": unfinished,
    _AIR: lambda lines, _: [np.concatenate(lines)],
}


def evaluate(data: Path, models: Path, progress: Progress = silent) -> Report:
    """`data` holds `quickdraw/test`, or else an `.ndjson` for each word."""
    folder = folder_to_measure(data)
    together, alone = defaultdict(list), defaultdict(list)
    for way, word, verdict in _read(Classifier(models), folder, progress):
        together[way].append(Answer(word, verdict.guesses, verdict.house))
        alone[way].append(Answer(word, Verdict(Kind.DOODLE, verdict.by_picture).guesses, None))
    if not together:
        raise TrainingError(f"There are no drawings of the model's words in {folder}.")
    rows = [
        [
            way,
            f"{top_k(alone[way], 1):.1%}",
            *(f"{top_k(answers, k):.1%}" for k in (1, 3)),
            f"{calibration_error(answers):.3f}",
        ]
        for way, answers in together.items()
    ]
    columns = ["Strokes", "Picture alone", "Top-1", "Top-3", "Calibration error"]
    title = f"{len(together[_AIR]):,} drawings"
    return Report(f"The stroke model on {folder}", [Table(title, columns, rows)])


def _read(
    classifier: Classifier, folder: Path, progress: Progress
) -> Iterator[tuple[str, str, Verdict]]:
    drawings, random = read_drawings(folder, progress).under(classifier.words), Random(0)
    chosen = np.random.default_rng(0).permutation(drawings.indices(*Part))[:_MOST_DRAWINGS]
    for index in track(chosen.tolist(), "Reading", progress):
        word = drawings.words[drawings.labels[index]]
        for way, redraw in _WAYS.items():
            lines = redraw(drawings.strokes(index), random)
            reading = Reading.AIR if way == _AIR else Reading.DOODLE
            yield way, word, classifier.classify_strokes(lines, reading)

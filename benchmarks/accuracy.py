"""How often `doodlehat classify` is right: `python -m benchmarks.accuracy --data DIR`."""

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import numpy as np
import typer

from benchmarks.junk import scribble, written
from benchmarks.scenes import SCENES
from benchmarks.scenes.pen import Strokes, clean, encoded
from bot.cli.console import fail
from classifier import HOUSE_OF_BEAST, Classifier, Guess, Kind, Reading, Verdict
from training.doodle.answers import Answer, calibration_error, house_accuracy, top_k

Record = dict[str, Any]
Row = tuple[str, int, str]
"""What was measured, on how many inputs, and the result."""


@dataclass(frozen=True)
class Drawing:
    word: str
    line: str

    @property
    def strokes(self) -> Strokes:
        return [np.transpose(stroke[:2]) for stroke in json.loads(self.line)["drawing"]]


def main(
    data: Annotated[Path, typer.Option(envvar="DOODLEHAT_DATA", help="The data folder.")],
    scale: Annotated[float, typer.Option(min=0, help="Multiplies every sample's size.")] = 1,
    seed: Annotated[int, typer.Option(help="Chooses the samples.")] = 0,
) -> None:
    """Print a Markdown table of accuracy on samples of the test data."""
    if not any((data / "quickdraw" / "test").glob("*.ndjson")):
        fail(f"There are no drawings in {data / 'quickdraw' / 'test'}.")
    print("| Measure | Inputs | Result |\n|---|--:|---|")
    for measure, count, result in _Trial(data, scale, Random(seed)).rows():
        print(f"| {measure} | {count:,} | {result} |", flush=True)


class _Trial:
    def __init__(self, data: Path, scale: float, random: Random) -> None:
        self._data, self._scale, self._random = data, scale, random
        self._doodle_kinds: list[str] = []

    def rows(self) -> Iterator[Row]:
        drawings = [
            Drawing(file.stem, line)
            for file in sorted((self._data / "quickdraw" / "test").glob("*.ndjson"))
            for line in file.read_text("utf-8").splitlines()
        ]
        yield from self._quickdraw(self._sample(drawings, 10_000))
        if beasts := self._sample([d for d in drawings if d.word in HOUSE_OF_BEAST], 600):
            right = house_accuracy(self._as_pictures(beasts))
            yield "House of the ten animals, as pictures", len(beasts), f"{right:.1%}"
        yield from self._sketches()
        yield from self._kinds()
        yield from self._junk()

    def _quickdraw(self, drawings: list[Drawing]) -> Iterator[Row]:
        lines = "\n".join(drawing.line for drawing in drawings).encode()
        strokes = _answers((d.word for d in drawings), _classify_bytes([lines], ".ndjson"))
        yield "QuickDraw as strokes", len(strokes), _scores(strokes)
        pictures = self._as_pictures(drawings[: self._size(2000)])
        yield "QuickDraw as pictures", len(pictures), _against(pictures, strokes, "as strokes")
        for name, answers in (("strokes", strokes), ("pictures", pictures)):
            yield f"Calibration error, {name}", len(answers), f"{calibration_error(answers):.3f}"
        few = drawings[: self._size(400)]
        for name, scene in SCENES.items():
            answers = self._read(few, (scene(drawing.strokes, self._random) for drawing in few))
            yield name, len(few), _against(answers, pictures, "clean")
        bitmaps = (encoded(clean(d.strokes, 28, 1.5, "white", "black")) for d in few)
        yield "28 px bitmap", len(few), _against(self._read(few, bitmaps), pictures, "clean")

    def _as_pictures(self, drawings: list[Drawing]) -> list[Answer]:
        def picture(drawing: Drawing) -> bytes:
            size = self._random.choice([128, 256, 384])
            return encoded(clean(drawing.strokes, size, size * self._random.uniform(0.005, 0.025)))

        return self._read(drawings, map(picture, drawings))

    def _read(self, drawings: list[Drawing], pictures: Iterable[bytes]) -> list[Answer]:
        records = _classify_bytes(pictures)
        self._doodle_kinds += [record["kind"] for record in records]
        return _answers((drawing.word for drawing in drawings), records)

    def _sketches(self) -> Iterator[Row]:
        for folder in sorted(self._data.glob("sketches/*/")):
            files = sorted(folder.glob("*/[!.]*"))
            # Names that end in an even hex digit may be tuned on, and the odd ones are not.
            odd = [file for file in files if file.stem[-1] in "13579bdf"]
            if sample := self._sample(odd or files, 600):
                records = _classify(sample)
                self._doodle_kinds += [record["kind"] for record in records]
                name = f"`sketches/{folder.name}`, {'measuring' if odd else 'tuning'} half"
                yield name, len(sample), _scores(_answers((f.parent.name for f in sample), records))

    def _kinds(self) -> Iterator[Row]:
        yield _known_as(Kind.DOODLE, "The pictures above", self._doodle_kinds)
        for kind, folder in ((Kind.DOG, "dogs"), (Kind.PERSON, "people"), (Kind.OTHER, "other")):
            files = sorted(f for f in self._data.glob(f"{folder}/test/**/[!.]*") if f.is_file())
            if sample := self._sample(files, 200):
                kinds = [record["kind"] for record in _classify(sample)]
                yield _known_as(kind, f"`{folder}/test`", kinds)

    def _junk(self) -> Iterator[Row]:
        """Through the library, since the command doesn't print pass marks."""
        classifier = Classifier()
        words, random = self._sample(classifier.words, 345), self._random

        def passes(verdict: Verdict, word: str) -> bool:
            return verdict.probabilities.get(word, 0) >= classifier.pass_mark(word)

        scribbles = [classifier.classify_strokes(scribble(random)) for _ in words]
        won = fmean(passes(verdict, word) for verdict in scribbles for word in words)
        yield "Rounds that a scribble would pass", len(words), f"{won:.2%}"
        writing = (classifier.classify(written(word, random), Reading.DOODLE) for word in words)
        won = fmean(map(passes, writing, words))
        yield "Rounds that writing the word would pass", len(words), f"{won:.2%}"

    def _size(self, count: int) -> int:
        return max(1, round(count * self._scale))

    def _sample(self, items: list[Any], count: int) -> list[Any]:
        return self._random.sample(items, min(len(items), self._size(count)))


def _classify(paths: Sequence[Path]) -> list[Record]:
    command = [sys.executable, "-m", "bot.cli", "classify", "--json", *map(str, paths)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    records = [json.loads(line) for line in output.splitlines()]
    if errors := [record["error"] for record in records if "error" in record]:
        fail(errors[0])
    return records


def _classify_bytes(contents: Iterable[bytes], suffix: str = "") -> list[Record]:
    with TemporaryDirectory() as folder:
        for number, content in enumerate(contents):
            Path(folder, f"{number:07}{suffix}").write_bytes(content)
        return _classify([Path(folder)])


def _answers(words: Iterable[str], records: list[Record]) -> list[Answer]:
    return [
        Answer(word, [Guess(**guess) for guess in record["guesses"]], record["house"])
        for word, record in zip(words, records, strict=True)
    ]


def _scores(answers: list[Answer]) -> str:
    return f"{top_k(answers, 1):.1%} top-1, {top_k(answers, 3):.1%} top-3"


def _against(answers: list[Answer], others: list[Answer], how: str) -> str:
    """`others` begins with the same drawings, in another form."""
    return f"{_scores(answers)} ({top_k(others[: len(answers)], 1):.1%} top-1 {how})"


def _known_as(kind: Kind, what: str, kinds: list[str]) -> Row:
    return f"{what}, known as `{kind}`", len(kinds), f"{kinds.count(kind) / len(kinds):.1%}"


if __name__ == "__main__":
    typer.run(main)

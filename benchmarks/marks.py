"""Whether `/rate`'s marks move the way that they should. A tie counts as a failure.

python -m benchmarks.marks ../data
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

import cv2
import numpy as np
import typer

from benchmarks.figures import print_table
from benchmarks.scenes.pen import clean
from classifier import Classifier, Kind, Reading, Verdict
from classifier.ink.lines import evenly_spaced, first_points
from classifier.ink.sheet import Stroke
from classifier.landmarks import unit
from classifier.marking import Mark, Marker
from training.datasets.doodles import samples_in
from training.datasets.quickdraw import stroke_files

Drawing = list[Stroke]
Change = Callable[[Drawing], Drawing]

_CANDIDATES = 40
"""The most typical and the most unusual drawing of a word are chosen from this many."""
_UNNAMED = Mark.COMPLETENESS, "The first half of the strokes, with no word given"
_generator, _random = np.random.default_rng(0), Random(0)


def _first_strokes(drawing: Drawing) -> Drawing:
    return drawing[: len(drawing) // 2] or first_points(drawing, 0.5)


def _jittered(sigma: float, step: float | None = None) -> Change:
    def jitter(drawing: Drawing) -> Drawing:
        lines = [evenly_spaced(stroke, step) for stroke in drawing] if step else drawing
        return [(line + _generator.normal(0, sigma, line.shape)).astype("f4") for line in lines]

    return jitter


def _waved(drawing: Drawing) -> Drawing:
    lines = [evenly_spaced(stroke, 2) for stroke in drawing]
    return [line + 2 * np.sin(np.outer(np.arange(len(line)), [0.4, 0.5])) for line in lines]


_CHANGES: dict[tuple[Mark, str], Change] = {
    (Mark.COMPLETENESS, "The first half of the strokes"): _first_strokes,
    (Mark.COMPLETENESS, "The first half of the points"): lambda lines: first_points(lines, 0.5),
    (Mark.TECHNIQUE, "A tremor of 1 px, every 5 px"): _jittered(1, step=5),
    (Mark.TECHNIQUE, "A wave of 2 px"): _waved,
    **{(Mark.TECHNIQUE, f"Only the corners moved, by {n} px"): _jittered(n) for n in (5, 3, 2)},
}


class Trial:
    """One way in for drawings: as strokes, or as pictures of them."""

    def __init__(self, classifier: Classifier, *, uploaded: bool) -> None:
        self._classifier, self._marker, self._uploaded = (
            classifier,
            Marker(classifier.models),
            uploaded,
        )
        self.pairs: defaultdict[tuple[Mark, str], list[bool]] = defaultdict(list)
        self.marks: list[Mapping[Mark, int]] = []

    def try_changes(self, word: str, drawing: Drawing) -> None:
        verdict = self._read(drawing)
        whole = self._mark(verdict, word)
        self.marks.append(whole)
        for (mark, name), change in _CHANGES.items():
            changed = self._mark(self._read(change(drawing)), word)
            self.pairs[mark, name].append(changed[mark] < whole[mark])
        half = self._mark(self._read(_first_strokes(drawing)), None)[Mark.COMPLETENESS]
        self.pairs[_UNNAMED].append(half < self._mark(verdict, None)[Mark.COMPLETENESS])
        wrong = {
            "Another word, at random": _random.choice(sorted(set(verdict.probabilities) - {word})),
            "The likeliest other word": next(g.label for g in verdict.guesses if g.label != word),
        }
        for name, other in wrong.items():
            worse = self._mark(verdict, other)[Mark.LIKENESS] < whole[Mark.LIKENESS]
            self.pairs[Mark.LIKENESS, name].append(worse)

    def try_originality(self, word: str, drawings: list[Drawing], verdicts: list[Verdict]) -> None:
        known = [at for at, verdict in enumerate(verdicts) if verdict.guesses[0].label == word]
        for name, places in self._places(verdicts) if len(known) > 1 else ():
            distances = np.linalg.norm(places - places.mean(axis=0), axis=1)[known]
            typical, unusual = (
                self._mark(self._read(drawings[known[at]]), word)[Mark.ORIGINALITY]
                for at in (distances.argmin(), distances.argmax())
            )
            self.pairs[Mark.ORIGINALITY, f"The most typical, {name}"].append(typical < unusual)

    def _places(self, verdicts: list[Verdict]) -> Iterator[tuple[str, np.ndarray]]:
        """Ways to say what is typical. Each is akin to a part of the mark, and none is the same."""
        sheets = [verdict.sheet for verdict in verdicts if verdict.sheet is not None]
        small = [cv2.resize(sheet, (28, 28), interpolation=cv2.INTER_AREA) for sheet in sheets]
        pixels = np.array([cv2.blur(each, (3, 3)).ravel() for each in small], np.float32)
        yield "by pixels", pixels
        yield "by pixels, whatever the amount of ink", unit(pixels)
        landmarks = self._classifier.doodles.landmarks
        read = [[verdict.by_picture[word] for word in landmarks.words] for verdict in verdicts]
        yield "in the space of taught words", landmarks.place(np.array(read, np.float32))

    def _read(self, drawing: Drawing) -> Verdict:
        if self._uploaded:
            return self._classifier.classify(clean(drawing, 400, 4), Reading.DOODLE)
        return self._classifier.classify_strokes(drawing)

    def _mark(self, verdict: Verdict, word: str | None) -> Mapping[Mark, int]:
        if verdict.kind is Kind.BLANK:
            return dict.fromkeys(Mark, 0)
        return self._marker.mark(verdict, word).marks


def main(
    data: Annotated[Path, typer.Argument(exists=True, help="A folder with `quickdraw/test`.")],
    drawings: Annotated[int, typer.Option(min=1, help="Of each word, as strokes.")] = 5,
    every: Annotated[int, typer.Option(min=1, help="Take one word in this many.")] = 1,
) -> None:
    """Measure the share of pairs in which the worse drawing gets the lower mark."""
    classifier = Classifier()
    trials = Trial(classifier, uploaded=False), Trial(classifier, uploaded=True)
    for word, (file, *_) in list(stroke_files(data / "quickdraw" / "test").items())[::every]:
        samples = [sample.strokes for sample in islice(samples_in(file, word, ""), _CANDIDATES)]
        verdicts = [classifier.classify_strokes(sample) for sample in samples]
        for trial, count in zip(trials, (drawings, 1), strict=True):
            for drawing in samples[:count]:
                trial.try_changes(word, drawing)
            trial.try_originality(word, samples, verdicts)
    rows = [
        [mark.capitalize(), name, *(f"{np.mean(t.pairs[mark, name]):.1%}" for t in trials)]
        for mark, name in sorted(trials[0].pairs, key=lambda pair: pair[0])
    ]
    print_table("Pairs in the right order", ["Mark", "Gets less", "Strokes", "Pictures"], rows)
    rows = [
        [mark.capitalize(), *(f"{np.mean([m[mark] for m in t.marks]):.0f}" for t in trials)]
        for mark in Mark
    ]
    print_table("Mean marks, which should be near 50", ["Mark", "Strokes", "Pictures"], rows)


if __name__ == "__main__":
    typer.run(main)

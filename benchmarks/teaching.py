"""How well a few drawings teach a word: `python -m benchmarks.teaching MODELS --data DIR`."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import typer

from benchmarks.figures import print_table
from bot.cli.console import fail, muted_libraries
from classifier import HOUSE_OF_BEAST, Classifier, Kind, Verdict
from classifier.ink.sheet import Stroke
from classifier.teaching import PASS_MARK, Lessons
from training.datasets.quickdraw import read_drawings
from training.doodle.augment import nonsense_sheet
from training.job import Job

Drawing = list[Stroke]

_LEFT_OUT = 30
_TAUGHT_AT_ONCE = 10
_KEPT_TO_TEACH = 50
_KNOWN_A_WORD = 20
_SCRIBBLES = 500
_COPIES = 10


def main(
    models: Annotated[Path, typer.Argument(help="Keeps the model, which only a first run trains.")],
    data: Annotated[Path, typer.Option(envvar="DOODLEHAT_DATA", help="The data folder.")],
    minutes: Annotated[float, typer.Option(min=0.01, help="How long to train.")] = 4,
    chats: Annotated[int, typer.Option(min=1, help="Trials, each of ten words.")] = 10,
    tuning: Annotated[bool, typer.Option(help="Use the words that may be tuned on.")] = False,
) -> None:
    """Train a model without some words, teach it those, and print the table of docs/teaching.md."""
    public = data / "quickdraw"
    words = sorted({file.stem for file in public.glob("test/*.ndjson")} - {*HOUSE_OF_BEAST})
    if len(words) < _LEFT_OUT:
        fail(f"This needs the drawings of at least {_LEFT_OUT} words in {public / 'test'}.")
    left_out = Random(0).sample(words, _LEFT_OUT)
    if not (models / "doodle").exists():
        _train_without(left_out, public / "train", models, minutes)
    with muted_libraries():
        classifier = Classifier(models)
    if seen := set(left_out) & set(classifier.words):
        fail(f"The model in {models} has trained on {min(seen)}, so name an empty folder.")
    half = _LEFT_OUT // 2
    trial = _Trial(classifier, public / "test", left_out[:half] if tuning else left_out[half:])
    print(f"The model reads its own {len(classifier.words)} words at {trial.before:.1%} top-1.\n")
    columns = ["Taught with", "Top-1", "Top-3", "Passes", "Cost, points", "Scribbles passed"]
    print_table(f"{_TAUGHT_AT_ONCE} taught words", columns, list(trial.rows(chats)))


def _train_without(left_out: list[str], public: Path, models: Path, minutes: float) -> None:
    from training.doodle.recipe import train

    with TemporaryDirectory() as data:
        folder = Path(data, "quickdraw", "train")
        folder.mkdir(parents=True)
        for file in public.glob("*.ndjson"):
            if file.stem not in left_out:
                (folder / file.name).symlink_to(file.resolve())
        train(Job(Path(data), models, models / "doodle", minutes, fresh=True))


@dataclass(frozen=True)
class _Lesson:
    drawings: list[Drawing]
    attempts: list[Verdict]
    """Later drawings of the word, as the model alone reads them."""


class _Trial:
    def __init__(self, classifier: Classifier, folder: Path, words: list[str]) -> None:
        self._classifier, self._words, self._random = classifier, words, Random(1)
        drawings, read = read_drawings(folder), classifier.classify_strokes

        def first(word: str, count: int | None = None) -> list[Drawing]:
            indices = np.flatnonzero(drawings.labels == drawings.words.index(word))
            return [drawings.strokes(index) for index in indices[:count]]

        self._examples: dict[str, list[Drawing]] = {}
        self._attempts: dict[str, list[Verdict]] = {}
        for word in words:
            drawn = first(word)
            if len(drawn) <= _KEPT_TO_TEACH:
                fail(f"This needs more than {_KEPT_TO_TEACH} drawings of {word} in {folder}.")
            self._examples[word] = drawn[:_KEPT_TO_TEACH]
            self._attempts[word] = list(map(read, drawn[_KEPT_TO_TEACH:]))
        self._known = [
            (word, read(each)) for word in classifier.words for each in first(word, _KNOWN_A_WORD)
        ]
        self._scribbles = [
            Verdict(Kind.DOODLE, classifier.doodles.read(nonsense_sheet(self._random)))
            for _ in range(_SCRIBBLES)
        ]
        self.before = mean(_best(verdict) == word for word, verdict in self._known)

    def rows(self, chats: int) -> Iterator[list[str]]:
        ways: dict[str, Callable[[str], _Lesson]] = {
            "Five people's drawings": lambda word: self._by_many(word, 5),
            "Ten people's drawings": lambda word: self._by_many(word, 10),
            "Five near copies, then more copies": self._by_one,
            "Five near copies, then other people's": lambda word: _Lesson(
                self._copies(word, 5), self._attempts[word]
            ),
        }
        for name, way in ways.items():
            found = defaultdict(list)
            for _ in range(chats):
                words = self._random.sample(self._words, _TAUGHT_AT_ONCE)
                for measure, figure in self._teach({word: way(word) for word in words}):
                    found[measure].append(figure)
            yield [
                name,
                *(f"{mean(found[measure]):.1%}" for measure in ("top1", "top3", "passes")),
                f"{100 * mean(found['cost']):.2f} (worst {100 * max(found['cost']):.2f})",
                f"{mean(found['scribbles']):.2%}",
            ]

    def _teach(self, plan: dict[str, _Lesson]) -> Iterator[tuple[str, float]]:
        lessons = Lessons(self._classifier, {word: each.drawings for word, each in plan.items()})
        scribbles = list(map(lessons.apply, self._scribbles))
        for word, lesson in plan.items():
            attempts = list(map(lessons.apply, lesson.attempts))
            yield "top1", mean(_best(each) == word for each in attempts)
            yield "top3", mean(word in [g.label for g in each.guesses[:3]] for each in attempts)
            yield "passes", mean(each.probabilities[word] >= PASS_MARK for each in attempts)
            yield "scribbles", mean(each.probabilities[word] >= PASS_MARK for each in scribbles)
        # The model's own words keep their order, so a wrong answer never turns right.
        right = [(word, verdict) for word, verdict in self._known if _best(verdict) == word]
        lost = sum(_best(lessons.apply(verdict)) != word for word, verdict in right)
        yield "cost", lost / len(self._known)

    def _by_many(self, word: str, count: int) -> _Lesson:
        return _Lesson(self._random.sample(self._examples[word], count), self._attempts[word])

    def _by_one(self, word: str) -> _Lesson:
        copies = self._copies(word, 5 + _COPIES)
        return _Lesson(copies[:5], list(map(self._classifier.classify_strokes, copies[5:])))

    def _copies(self, word: str, count: int) -> list[Drawing]:
        """Stands in for one person's drawings: leant and stretched, with every line shifted."""
        original = self._random.choice(self._examples[word])
        chance = np.random.default_rng(self._random.getrandbits(32))
        return [
            [((line + chance.normal(0, 4, 2)) @ warp).astype(np.float32) for line in original]
            for warp in np.eye(2) + chance.normal(0, 0.08, (count, 2, 2))
        ]


def _best(verdict: Verdict) -> str:
    return verdict.guesses[0].label


if __name__ == "__main__":
    typer.run(main)

"""Measure the live kana model on test pictures and fonts, read just as the game reads them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from classifier import Classifier, Reading
from classifier.kana import KANA, SOUND_OF_KANA
from training.datasets.kmnist import read_kmnist
from training.kana import shelves
from training.kana.fonts import TEST_FONTS, glyph, how_to_install, open_fonts
from training.kana.shelves import NONE, Labelled
from training.progress import Progress, silent, track
from training.report import Report, Table

_ROWS = 10
_COPIES = 10
_DOODLES_A_WORD = 3


@dataclass(frozen=True)
class _Answer:
    label: int
    guess: int
    passed: bool
    """The guess was sure enough to win a race."""


def evaluate(data: Path, models: Path, progress: Progress = silent) -> Report:
    """`data` holds `kmnist/`, and may hold `quickdraw/test` for doodles that must not pass."""
    classifier, test = Classifier(models), read_kmnist(data / "kmnist", "test")
    fonts, random = list(open_fonts(TEST_FONTS).values()), np.random.default_rng(0)

    def read(samples: Iterable[Labelled]) -> list[_Answer]:
        return list(_answers(classifier, track(list(samples), "Reading", progress)))

    old = read(zip(test.pictures, test.labels.tolist(), strict=True))
    characters = {
        "Kuzushiji-MNIST's test set": old,
        f"Modern forms in {len(fonts)} test fonts": read(
            (glyph(font, kana), label) for font in fonts for label, kana in enumerate(KANA)
        ),
        "Made unsteady, in pen": read(
            (tile, label)
            for font in fonts
            for label, kana in enumerate(KANA)
            for tile in shelves.copies(glyph(font, kana), _COPIES, random)
        ),
    }
    doodles = shelves.doodles(data / "quickdraw" / "test", _DOODLES_A_WORD, random)
    others = {
        "QuickDraw's test doodles": read(doodles),
        "Look-alike hiragana": read(
            (glyph(font, other), NONE) for font in fonts for other in shelves.LOOK_ALIKES
        ),
        "Other characters": read(
            (glyph(font, other), NONE) for font in fonts for other in shelves.OTHER_CHARACTERS
        ),
    }
    tables = [_accuracy(characters), _doubt(others), _by_character(old), _confusions(old)]
    if len(fonts) < len(TEST_FONTS):
        missing = how_to_install(TEST_FONTS, open_fonts(TEST_FONTS))
        tables.append(Table("Missing test fonts", ["To add them, run"], [[missing]]))
    return Report(f"The kana model on {data}", [table for table in tables if table.rows])


def _answers(classifier: Classifier, samples: Iterable[Labelled]) -> Iterator[_Answer]:
    for pixels, label in samples:
        if guesses := classifier.classify(Image.fromarray(pixels), Reading.KANA).guesses:
            passed = guesses[0].probability >= classifier.kana.pass_mark
            yield _Answer(label, KANA.index(guesses[0].label), passed)
        else:
            yield _Answer(label, NONE, passed=False)


def _accuracy(groups: dict[str, list[_Answer]]) -> Table:
    rows = [
        [
            name,
            f"{len(answers):,}",
            _share([answer.guess == answer.label for answer in answers]),
            _share([answer.guess == answer.label and answer.passed for answer in answers]),
        ]
        for name, answers in groups.items()
        if answers
    ]
    return Table("Accuracy", ["Characters", "Pictures", "Top-1", "Pass"], rows)


def _doubt(groups: dict[str, list[_Answer]]) -> Table:
    rows = [
        [name, f"{len(answers):,}", _share([answer.passed for answer in answers])]
        for name, answers in groups.items()
        if answers
    ]
    return Table("Doubt", ["None of the ten", "Pictures", "Pass as one"], rows)


def _by_character(answers: Sequence[_Answer]) -> Table:
    rows = [
        [_name(label), _share([a.guess == label for a in answers if a.label == label])]
        for label in sorted({answer.label for answer in answers})
    ]
    return Table("By character", ["Character", "Top-1"], rows)


def _confusions(answers: Sequence[_Answer]) -> Table:
    pairs = Counter((a.label, a.guess) for a in answers if a.guess != a.label)
    rows = [[*map(_name, pair), str(count)] for pair, count in pairs.most_common(_ROWS)]
    return Table("Most confused pairs", ["Written", "Taken for", "Times"], rows)


def _name(label: int) -> str:
    return "(blank)" if label == NONE else f"{KANA[label]} {SOUND_OF_KANA[KANA[label]]}"


def _share(results: Sequence[bool]) -> str:
    return f"{sum(results) / len(results):.2%}"

"""Kana as people send them: `python -m benchmarks.kana --data DIR`."""

import time
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Annotated

import typer
from PIL import Image, ImageOps

from benchmarks.figures import duration, print_table
from benchmarks.junk import scribble
from benchmarks.scenes import SCENES
from benchmarks.scenes.paper import photographed
from benchmarks.scenes.pen import clean, encoded
from bot import cards
from bot.game.modes.kana.rules import KanaRules
from classifier import Classifier, Kind, Reading, Verdict
from classifier.kana import KANA
from classifier.strokes import Points
from tests.play.brushes import strokes_of
from training.datasets.kmnist import read_kmnist

Input = bytes | list[Points]

_EXAMPLE_BOX = (140, 168, 580, 608)
"""Just inside the white paper of a race's card."""


def _dark(picture: Image.Image, side: int) -> Image.Image:
    return ImageOps.invert(picture).resize((side, side)).convert("RGB")


_SENDINGS: dict[str, Callable[[Image.Image, Random], bytes]] = {
    "As published": lambda old, _: encoded(old),
    "Dark on light": lambda old, _: encoded(_dark(old, 28)),
    "Enlarged to 56 to 900 px": lambda old, random: encoded(
        old.resize((random.randint(56, 900),) * 2, random.choice(list(Image.Resampling)))
    ),
    "Enlarged, dark on light, as a JPEG": lambda old, random: encoded(
        _dark(old, random.randint(56, 900)), "JPEG", quality=75
    ),
    "Small on a big page": lambda old, _: encoded(
        ImageOps.expand(_dark(old, 120), (100, 300, 480, 180), "white")
    ),
    "Photographed on paper": lambda old, random: photographed(_dark(old, 300), random),
}


def main(
    data: Annotated[Path, typer.Option(envvar="DOODLEHAT_DATA", help="The data folder.")],
    count: Annotated[int, typer.Option(min=10, help="Inputs for each row.")] = 200,
    part: Annotated[str, typer.Option(help="Use train while tuning.")] = "test",
) -> None:
    """Print Markdown tables of accuracy, and of processor time for each input."""
    old, random, reader = read_kmnist(data / "kmnist", part), Random(0), _Reader()
    samples = [
        (Image.fromarray(picture), KANA[label])
        for picture, label in zip(old.pictures[:count], old.labels, strict=False)
    ]
    hands = [(strokes_of(KANA[hand % 10], hand), KANA[hand % 10]) for hand in range(count)]
    columns = ["Sent", "Top-1", "Pass", "Refused as the example", "Median time"]
    rows = [
        reader.row(name, ((send(picture, random), kana) for picture, kana in samples))
        for name, send in _SENDINGS.items()
    ]
    print_table("Old forms", columns, rows)
    scenes = [scene for name, scene in SCENES.items() if "colour" not in name.casefold()]
    rows = [
        reader.row("On the canvas", hands),
        reader.row(
            "As pictures of six kinds",
            ((scenes[at % len(scenes)](s, random), kana) for at, (s, kana) in enumerate(hands)),
        ),
        reader.row("Only the first stroke", ((s[:1], kana) for s, kana in hands if s[1:])),
        reader.row("Scribbles in their place", ((scribble(random), kana) for _, kana in hands)),
        reader.row(
            "In the example's own pen", ((encoded(clean(s, width=13)), k) for s, k in hands)
        ),
        reader.row("The example, cut out", ((_cut_out(k, random), k) for _, k in hands)),
    ]
    print_table("Modern forms", columns, rows)


def _cut_out(kana: str, random: Random) -> bytes:
    with Image.open(BytesIO(cards.example_card(kana).data)) as card:
        paper = card.crop(_EXAMPLE_BOX).resize((random.randint(30, 600),) * 2)
    return encoded(random.choice([paper, ImageOps.invert(paper)]), "JPEG", quality=70)


class _Reader:
    def __init__(self) -> None:
        self._classifier = Classifier()

    def row(self, name: str, samples: Iterable[tuple[Input, str]]) -> list[str]:
        results, seconds = [], []
        for sent, kana in samples:
            began = time.process_time()
            verdict = self._read(sent)
            seconds.append(time.process_time() - began)
            read = verdict.kind is Kind.KANA
            passed = read and verdict.probabilities[kana] >= self._classifier.kana.pass_mark
            refused = read and isinstance(sent, bytes) and KanaRules().has_shown(verdict)
            results.append((read and verdict.guesses[0].label == kana, passed, refused))
        shares = (f"{fmean(column):.1%}" for column in zip(*results, strict=True))
        return [name, *shares, duration(median(seconds))]

    def _read(self, sent: Input) -> Verdict:
        if isinstance(sent, bytes):
            return self._classifier.classify(sent, Reading.KANA)
        return self._classifier.classify_strokes(sent, Reading.KANA)


if __name__ == "__main__":
    typer.run(main)

"""Whether the hat knows its own drawings: `python -m benchmarks.copies --data DIR`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

import numpy as np
import typer
from PIL import Image, ImageOps

from benchmarks.figures import print_table
from benchmarks.scenes.pen import clean
from bot import cards
from bot.cards.journey import Journey
from bot.cli.console import fail
from bot.game.hosting.copies import is_in_gallery
from classifier import Classifier, Reading, Verdict
from classifier.gallery import Gallery
from classifier.ink.sheet import Stroke
from classifier.strokes import Points, ndjson_lines, parse_drawing
from training.datasets.quickdraw import stroke_files

Entry = Image.Image | Sequence[Points]
Form = Callable[[Sequence[Stroke], Random], Entry]

_SIMPLE = ("circle", "hexagon", "line", "octagon", "square", "stairs", "triangle", "zigzag")
_PAPER = (30, 40, 470, 495)


def _card(card: cards.Card, progress: float = 0) -> Image.Image:
    picture = Image.open(BytesIO(card.data))
    picture.seek(round(progress * (getattr(picture, "n_frames", 1) - 1)))
    return picture.convert("RGB")


def _squeezed(picture: Image.Image, random: Random) -> Image.Image:
    file = BytesIO()
    ImageOps.scale(picture, random.uniform(0.4, 1.5)).save(
        file, "JPEG", quality=random.randint(35, 90)
    )
    return Image.open(file).convert("RGB")


def _frame(strokes: Sequence[Stroke], shown: float = 1) -> Image.Image:
    return _card(cards.frame_card(cards.sketch_lines(strokes), shown=shown))


def _half_done(strokes: Sequence[Stroke], random: Random) -> Entry:
    lines = Journey(cards.sketch_lines(strokes)).between(0, random.uniform(0.5, 1))
    return [line.points for line in lines]


def _careless(strokes: Sequence[Stroke], random: Random) -> Entry:
    left, top, right, bottom = (edge + random.randint(-25, 25) for edge in (25, 30, 500, 510))
    return _squeezed(_frame(strokes).crop((left, top, right, bottom)), random)


def _tidied(strokes: Sequence[Stroke], random: Random) -> Entry:
    lines = cards.sketch_lines(strokes)
    return _squeezed(_card(cards.tidy_card((), {"tidy": lines})).crop((325, 167, 687, 529)), random)


def _in_a_strip(strokes: Sequence[Stroke], random: Random) -> Entry:
    panels = [cards.Panel(cards.sketch_lines(strokes), "Once upon a time")]
    return _squeezed(_card(cards.strip_card("A story", panels)).crop((45, 165, 343, 422)), random)


def _rendered(strokes: Sequence[Stroke], random: Random) -> Entry:
    side = random.choice([256, 384, 512])
    return _squeezed(clean(strokes, side, side * random.uniform(0.008, 0.025)), random)


STROKES: dict[str, Form] = {
    "Its strokes": lambda strokes, _: strokes,
    "Its smoothed strokes, from half done": _half_done,
}
PICTURES: dict[str, Form] = {
    "A card in a screenshot": lambda strokes, random: _squeezed(
        ImageOps.expand(_frame(strokes), (60, 300), random.choice(["#313338", "white"])), random
    ),
    "Cut from a card": lambda strokes, random: _squeezed(_frame(strokes).crop(_PAPER), random),
    "Cut from a frame, from half done": lambda strokes, random: _squeezed(
        _frame(strokes, random.randint(8, 15) / 16).crop(_PAPER), random
    ),
    "Cut carelessly, with some of the easel": _careless,
    "Cut from the animation": lambda strokes, random: _squeezed(
        _card(cards.replay_card(cards.sketch_lines(strokes)), random.uniform(0.6, 1)).crop(_PAPER),
        random,
    ),
    "Cut from /tidy": _tidied,
    "Cut from a comic strip": _in_a_strip,
    "Its strokes, drawn with another pen": _rendered,
}


def main(
    data: Annotated[Path, typer.Option(envvar="DOODLEHAT_DATA", help="The data folder.")],
    strokes: Annotated[int, typer.Option(help="Of each word, as strokes.")] = 24,
    pictures: Annotated[float, typer.Option(help="The share of those to try as pictures.")] = 0.05,
    people: Annotated[int, typer.Option(help="People's drawings of each word.")] = 30,
) -> None:
    """Print how many entries are turned away, of the hat's drawings and of people's."""
    files = stroke_files(data / "quickdraw" / "test")
    if not files:
        fail(f"There are no drawings in {data / 'quickdraw' / 'test'}.")
    classifier, random = Classifier(), Random(0)
    gallery = Gallery(classifier.models)
    refused: defaultdict[str, list[bool]] = defaultdict(list)

    def enter(row: str, entry: Entry, word: str) -> None:
        verdict: Verdict
        if not isinstance(entry, Image.Image):
            verdict = classifier.classify_strokes(entry)
        elif cards.is_card(entry):
            refused[row].append(True)
            return
        else:
            verdict = classifier.classify(entry, Reading.DOODLE)
        refused[row].append(is_in_gallery(gallery, verdict, word))

    for word in sorted({*gallery.words, *files}):
        for drawing in gallery.drawings(word)[:strokes]:
            for row, form in (STROKES | (PICTURES if random.random() < pictures else {})).items():
                enter(f"The hat's: {row}", form(drawing, random), word)
        lines = chain.from_iterable(map(ndjson_lines, files.get(word, ())))
        whose = f"People's, of {'plain shapes' if word in _SIMPLE else 'other words'}"
        for _, line in islice(lines, None if word in _SIMPLE else people):
            drawing = [np.array(stroke, np.float32) for stroke in parse_drawing(line)]
            enter(f"{whose}: strokes", drawing, word)
            if random.random() < (5 if word in _SIMPLE else 1) * pictures:
                enter(f"{whose}: pictures", _rendered(drawing, random), word)
    rows = [[row, f"{len(each):,}", f"{fmean(each):.2%}"] for row, each in sorted(refused.items())]
    print_table("Entries that earn nothing", ["Entry", "Tried", "Turned away"], rows)


if __name__ == "__main__":
    typer.run(main)

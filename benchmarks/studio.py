"""How long `/rate` and `/tidy` take, from a verdict to its finished card.

python -m benchmarks.studio
"""

from random import Random

import numpy as np

from benchmarks.figures import Timings, print_table
from bot import cards
from bot.cards.drawing import CANVAS_SIDE, MAX_LINES, MAX_POINTS
from bot.cards.tidy import NEAT_ON_A_CARD
from bot.game.art import read_art
from bot.game.studio.tidying import neat_drawings
from classifier import Classifier
from classifier.gallery import Gallery
from classifier.marking import Marker
from tests.play.pens import lines_of

_RUNS = 20


def _full_canvas() -> list[cards.Line]:
    """As many lines and points as a canvas takes, all over it."""
    random, lines = Random(0), []
    for _ in range(MAX_LINES):
        steps = [[random.gauss(0, 15) for _ in "xy"] for _ in range(MAX_POINTS // MAX_LINES)]
        start = [random.uniform(0, CANVAS_SIDE) for _ in "xy"]
        points = (np.cumsum(steps, axis=0) + start).clip(0, CANVAS_SIDE).astype(int)
        lines.append(cards.Line([(x, y) for x, y in points.tolist()]))
    return lines


def main() -> None:
    classifier, rows = Classifier(), []
    for name, art in {"A doodle": lines_of("snowman", 0), "A full canvas": _full_canvas()}.items():
        verdict, rating, tidying = read_art(classifier, art), Timings(), Timings()
        for _ in range(_RUNS + 1):
            with rating.one():
                marking = Marker(classifier.models).mark(verdict)
                cards.marks_card(art, marking.word, marking.marks, "A tip. " * 12)
            # With a fresh gallery, no pose is remembered from the last run.
            gallery = Gallery(classifier.models)
            with tidying.one():
                cards.tidy_card(art, neat_drawings(gallery, verdict, NEAT_ON_A_CARD))
        rows.append([name, " / ".join(rating.cells()), " / ".join(tidying.cells())])
    print_table("Verdict to card (median / 95th percentile)", ["Of", "`/rate`", "`/tidy`"], rows)


if __name__ == "__main__":
    main()

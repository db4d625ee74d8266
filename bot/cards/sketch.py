"""One of the hat's own drawings, as lines for a card or the canvas."""

from collections.abc import Sequence

from bot.cards.drawing import CANVAS_SIDE, Line
from classifier.gallery import smoothed
from classifier.ink.lines import fit_lines
from classifier.ink.sheet import Stroke

_SIDE = 0.84 * CANVAS_SIDE


def sketch_lines(strokes: Sequence[Stroke]) -> list[Line]:
    """A drawing from the gallery, smoothed and in the middle of the canvas."""
    fitted = fit_lines(smoothed(strokes), _SIDE, CANVAS_SIDE)
    return [Line(tuple((x, y) for x, y in line.round().astype(int).tolist())) for line in fitted]

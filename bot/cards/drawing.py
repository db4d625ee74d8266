"""A drawing as it is made on the canvas."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

CANVAS_SIDE = 1000
MAX_LINES = 400
MAX_POINTS = 12_000
PEN_WIDTHS = (5, 10, 22)
HATS_PEN = 9
"""No player has this width, so the hat's lines on a canvas can always be told from theirs."""
PEN_COLOURS = (
    "#23202b",
    "#d93a3a",
    "#ef8420",
    "#dfb018",
    "#2f9e55",
    "#2d6fdb",
    "#8b4fd0",
    "#e8649f",
    "#86542f",
)


@dataclass(frozen=True)
class Line:
    points: Sequence[tuple[int, int]]
    """From 0 to `CANVAS_SIDE`, in the order drawn. One point is a dot."""
    width: int = PEN_WIDTHS[1]
    colour: str = PEN_COLOURS[0]


def has_hats_lines(lines: Sequence[Line]) -> bool:
    return any(line.width == HATS_PEN for line in lines)


Art = Sequence[Line] | Image.Image
"""Canvas lines, or the ink that was found in an upload, dark on white."""

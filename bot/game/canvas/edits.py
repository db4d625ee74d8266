"""Applies what a canvas page sends to the lines that it sent before."""

from collections.abc import Sequence

from bot.cards.drawing import MAX_LINES, MAX_POINTS, Line, has_hats_lines
from bot.game.refusal import RefusalError


def edited(
    lines: Sequence[Line], keep: int, add: Sequence[Line], *, may_swap: bool = False
) -> list[Line]:
    """Keep the first lines and add more, which covers drawing, undoing and clearing.

    Only a sheet that is never scored, given or taught `may_swap` in the hat's lines.
    """
    result = [*lines[:keep], *(line for line in add if line.points)]
    too_big = len(result) > MAX_LINES or sum(len(line.points) for line in result) > MAX_POINTS
    if too_big or not 0 <= keep <= len(lines) or (has_hats_lines(add) and not may_swap):
        raise RefusalError("entry.closed")
    return result

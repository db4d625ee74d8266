"""Applies what a canvas page sends to the lines that it sent before."""

from collections.abc import Sequence

from bot.cards.drawing import MAX_LINES, MAX_POINTS, Line
from bot.game.refusal import RefusalError


def edited(lines: Sequence[Line], keep: int, add: Sequence[Line]) -> list[Line]:
    """Keep the first lines and add more, which covers drawing, undoing and clearing."""
    result = [*lines[:keep], *(line for line in add if line.points)]
    too_big = len(result) > MAX_LINES or sum(len(line.points) for line in result) > MAX_POINTS
    if too_big or not 0 <= keep <= len(lines):
        raise RefusalError("entry.closed")
    return result

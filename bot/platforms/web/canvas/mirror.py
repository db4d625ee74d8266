"""Tracks the lines that one page has, so that it is sent only those that it lacks."""

from collections import deque
from collections.abc import Sequence

from bot.cards.drawing import Line
from bot.game.canvas.view import View
from bot.platforms.web.canvas import wire
from bot.platforms.web.connection import Event

_VERSIONS_AWAITED = 64


class Mirror:
    def __init__(self) -> None:
        self.sheet: str | None = None
        self.revision = 0
        """Counts fresh starts. What a page drew before it heard of the latest is out of date."""
        self._can_draw = False
        # A view may lag behind the pen, so each of the page's recent versions counts as an echo.
        self._versions: deque[list[Line]] = deque([[]], maxlen=_VERSIONS_AWAITED)

    @property
    def lines(self) -> list[Line]:
        return self._versions[-1]

    def follow(self, view: View) -> Event | None:
        """Return the ink that brings the page up to this view, if it needs any."""
        lines = list(view.lines)
        if (view.sheet, view.can_draw) != (self.sheet, self._can_draw):
            self.sheet, self._can_draw = view.sheet, view.can_draw
            return self.restart(lines)
        if lines in self._versions:
            while self._versions[0] != lines:
                self._versions.popleft()
            return None
        if view.can_draw:
            return self.restart(lines)
        keep = _shared_start(self.lines, lines)
        return self._replace(lines, keep)

    def drew(self, keep: int, add: Sequence[Line]) -> None:
        self._versions.append([*self.lines[:keep], *add])

    def restart(self, lines: list[Line]) -> Event:
        self.revision += 1
        return self._replace(lines, keep=0)

    def _replace(self, lines: list[Line], keep: int) -> Event:
        self._versions.clear()
        self._versions.append(lines)
        return wire.ink(self.sheet or "", self.revision, keep, lines[keep:])


def _shared_start(old: Sequence[Line], new: Sequence[Line]) -> int:
    differences = (i for i, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differences, min(len(old), len(new)))

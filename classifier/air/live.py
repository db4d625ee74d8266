"""Draws with a live camera, a frame at a time."""

from dataclasses import dataclass

import numpy as np

from classifier import pictures
from classifier.air.clips import SIDE
from classifier.air.crop import Floats
from classifier.air.finder import HandFinder, HandModels
from classifier.air.hands import SURE
from classifier.air.pen import BRIDGED_SECONDS, runs_of
from classifier.air.tracker import Frame, Sighting, Tracker
from classifier.air.trail import lines_of
from classifier.air.ways import without_ways
from classifier.errors import UnreadableError
from classifier.ink.sheet import Stroke

_USUAL_EXTENT = 0.5
"""Of the frame. How large the drawing will be is not known yet."""
_MOST_SIGHTINGS = 300
_LEAST_FRAMES = 2
"""With fewer that are sure, a line is more likely a pattern on the wall."""


@dataclass(frozen=True)
class Glimpse:
    tip: Floats | None
    pen_down: bool
    lines: list[Stroke]
    """All that was drawn since the last glimpse that was `settled`. Later frames may revise it."""
    settled: bool


def frame_of(time: float, jpeg: bytes) -> Frame:
    with pictures.opened(jpeg) as image:
        if image.format != "JPEG" or max(image.size) > SIDE:
            raise UnreadableError(f"A live frame must be a JPEG of at most {SIDE} pixels a side.")
        return Frame(time, np.asarray(image.convert("RGB")))


class LivePen:
    """Applies a clip's rules to the latest frames, so a way out is taken back once it is seen."""

    def __init__(self, models: HandModels) -> None:
        self._tracker = Tracker(HandFinder(models))
        self._sightings: list[Sighting] = []
        self._under_way = False
        """The first sighting carries on a line, and so is no way in."""

    def start_afresh(self) -> None:
        """Forget the lines that are not settled."""
        self._sightings = self._sightings[-1:]
        self._under_way = bool(self._sightings and self._sightings[0].hand)

    def see(self, frame: Frame) -> Glimpse:
        if self._sightings and frame.time <= self._sightings[-1].time:
            raise UnreadableError("That frame is no later than the one before it.")
        sighting = self._tracker.see(frame)
        self._sightings.append(sighting)
        runs = list(runs_of(self._sightings, in_sight_before=self._under_way))
        idle = frame.time - runs[-1].times[-1] if runs else None
        settled = idle is None or idle > BRIDGED_SECONDS or len(self._sightings) > _MOST_SIGHTINGS
        sure = [run for run in runs if sum(h.presence > SURE for h in run.hands) >= _LEAST_FRAMES]
        kept = without_ways(sure, unfinished=not settled or idle == 0)
        lines = lines_of(kept, _USUAL_EXTENT * max(sighting.size))
        if settled:
            self.start_afresh()
        tip = sighting.hand.tip if sighting.hand else None
        return Glimpse(tip, bool(idle == 0), lines, bool(settled))

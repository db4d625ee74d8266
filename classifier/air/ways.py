"""Drops the way from the edge of the frame to the drawing, and the way back out."""

import math
from collections.abc import Sequence

import numpy as np

from classifier.air.crop import Floats
from classifier.air.pen import Run

_LONGEST_SECONDS = 1.5
_STEP = 0.04
"""Of the hand's crop. Shorter moves are mostly jitter."""
_SHARPEST_TURN = math.radians(40)
_PAUSE_SECONDS = 0.15
_UNSEEN_SECONDS = 0.15
_HURRY = 1.5


def without_ways(runs: Sequence[Run], *, unfinished: bool = False) -> list[Run]:
    """If the drawing is `unfinished`, its last line may yet go on, and keeps its end."""
    kept = []
    for index, run in enumerate(runs):
        others = [other.tips for other in (*runs[:index], *runs[index + 1 :])]
        run = run.part(_way_in(run, others))
        if run.hands and not (unfinished and index == len(runs) - 1):
            backwards = run.backwards()
            run = backwards.part(_way_in(backwards, others)).backwards()
        if run.hands:
            kept.append(run)
    return kept


def _way_in(run: Run, others: list[Floats]) -> int:
    """How many of the first sightings are of a hand that is still arriving."""
    if run.before:
        return 0
    tips, times = run.tips, run.times - run.times[0]
    end, paused = _end_of_first_move(tips, times, run.hands[0].crop.side * _STEP)
    move = tips[end] - tips[0]
    # A hand that sweeps in is a blur at first, and so is found some way inside the frame.
    slack = np.hypot(*move) / times[end] * _UNSEEN_SECONDS if end and run.before is False else 0
    edges = run.hands[0].edges_touched(run.frame_size, slack)
    if not any(move @ inwards > 0.4 * np.hypot(*move) for inwards in edges):
        return 0
    if times[end] > _LONGEST_SECONDS:
        return 0
    if run.before is None and not _leads_to_the_rest(run, end, others, paused):
        return 0
    return end + 1 if end == len(tips) - 1 else end


def _end_of_first_move(tips: Floats, times: Floats, step: float) -> tuple[int, bool]:
    """Where the tip first turns or rests, and whether it rests."""
    last, heading = 0, None
    for index in range(1, len(tips)):
        move = tips[index] - tips[last]
        if (length := float(np.hypot(*move))) < step:
            if heading is not None and times[index] - times[last] > _PAUSE_SECONDS:
                return min(last + 1, index), True
        elif heading is not None and move @ heading < length * math.cos(_SHARPEST_TURN):
            return last, False
        else:
            last, heading = index, (tips[index] - tips[0]) / math.dist(tips[index], tips[0])
    return len(tips) - 1, False


def _leads_to_the_rest(run: Run, end: int, others: list[Floats], paused: bool) -> bool:
    """In a clip that starts with the hand in sight, a line from the edge may be the drawing."""
    tips = run.tips
    if np.ptp(tips[end:], axis=0).max() < 2 * _STEP * run.hands[0].crop.side:
        return False
    rest = np.concatenate([tips[end:], *others])
    low, high = rest.min(axis=0), rest.max(axis=0)
    outside = np.maximum(low - tips[0], tips[0] - high).max() > 0.1 * (high - low).max()
    speeds = np.hypot(*np.diff(tips, axis=0).T) / np.diff(run.times)
    hurried = speeds[:end].mean() > _HURRY * speeds[end:].mean()
    return bool(outside and (paused or hurried))

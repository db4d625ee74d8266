"""When the pen is down: while a hand is in sight, with its index finger raised."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from classifier.air.crop import Floats
from classifier.air.hands import CLEAR, Hand
from classifier.air.tracker import Sighting

BRIDGED_SECONDS = 0.5
"""A line goes on across a loss of the hand that is no longer than this."""

_CLEAR_POSE = 0.2
_WEIGHT_IF_UNCLEAR = 0.3
_COST_OF_A_CHANGE = 0.45
"""In clear frames. So one clear frame lifts the pen, and three doubtful ones don't."""
_SUSPICIOUS = 5
_CURLING = 0.75
_LONGEST_CURL_SECONDS = 0.25


@dataclass(frozen=True)
class Run:
    """The sightings of one line."""

    times: Floats
    hands: Sequence[Hand]
    frame_size: tuple[int, int]
    before: bool | None
    """Whether the hand was in sight just before, or None if there were no frames then."""
    after: bool | None

    @cached_property
    def tips(self) -> Floats:
        return np.array([hand.tip for hand in self.hands])

    def part(self, start: int = 0, stop: int | None = None) -> "Run":
        return replace(self, times=self.times[start:stop], hands=self.hands[start:stop])

    def backwards(self) -> "Run":
        return Run(-self.times[::-1], self.hands[::-1], self.frame_size, self.after, self.before)


def runs_of(sightings: Sequence[Sighting], *, in_sight_before: bool = False) -> Iterator[Run]:
    credible = _credible_presence(sightings)
    for visit in _visits(sightings):
        believed = [index for index, (_, hand) in enumerate(visit) if hand.presence >= credible]
        if not believed:
            continue
        seen, hands = zip(*visit[believed[0] : believed[-1] + 1], strict=True)
        times = np.array([each.time for each in seen])
        before = (in_sight_before or None) if seen[0] is sightings[0] else False
        after = None if seen[-1] is sightings[-1] else False
        for start, stop in _spans(_pen_states(hands)):
            if any(hand.presence >= credible for hand in hands[start:stop]):
                neighbours = start > 0 or before, stop < len(hands) or after
                run = _without_strays(
                    Run(times, hands, seen[0].size, *neighbours).part(start, stop)
                )
                yield _once_straight(_once_straight(run).backwards()).backwards()


def _credible_presence(sightings: Sequence[Sighting]) -> float:
    """While the hand is away, the tracker can fasten on something that is far less like one."""
    doubts = [1 - each.hand.presence for each in sightings if each.hand]
    return min(CLEAR, 1 - _SUSPICIOUS * float(np.quantile(doubts or [0], 0.1)))


def _visits(sightings: Sequence[Sighting]) -> Iterator[list[tuple[Sighting, Hand]]]:
    """Each stay of the hand in the frame."""
    visit: list[tuple[Sighting, Hand]] = []
    lost_at = None
    for sighting in sightings:
        if not sighting.hand:
            lost_at = sighting.time if lost_at is None else lost_at
            continue
        if lost_at is not None and sighting.time - lost_at > BRIDGED_SECONDS:
            yield visit
            visit = []
        visit.append((sighting, sighting.hand))
        lost_at = None
    yield visit


def _spans(states: Sequence[bool]) -> list[list[int]]:
    """Where each stretch of true states starts and stops."""
    return np.flatnonzero(np.diff([False, *states, False])).reshape(-1, 2).tolist()


def _pen_states(hands: Sequence[Hand]) -> list[bool]:
    """The states that agree best with the poses while changing seldom: a two-state Viterbi."""
    leads, lead = [], 0.0
    for hand in hands:
        evidence = max(-1, min(1, hand.pointing / _CLEAR_POSE))
        lead = max(-_COST_OF_A_CHANGE, min(_COST_OF_A_CHANGE, lead))
        lead += evidence * (1 if hand.presence > CLEAR else _WEIGHT_IF_UNCLEAR)
        leads.append(lead)
    states, down = [], lead > 0
    for lead in reversed(leads):
        down = lead > 0 if abs(lead) > _COST_OF_A_CHANGE else down
        states.append(down)
    return states[::-1]


def _without_strays(run: Run) -> Run:
    """Leave out doubtful frames in which the pose is wrong, or the tip leaps out and back."""
    tips = run.tips
    steps = np.hypot(*np.diff(tips, axis=0).T)
    detours = np.zeros(len(tips))
    detours[1:-1] = steps[:-1] + steps[1:] - np.hypot(*(tips[2:] - tips[:-2]).T)
    kept = [
        index
        for index, (hand, detour) in enumerate(zip(run.hands, detours, strict=True))
        if hand.presence > CLEAR or (detour < hand.crop.side / 5 and hand.pointing > -_CLEAR_POSE)
    ]
    return replace(run, times=run.times[kept], hands=[run.hands[i] for i in kept]) if kept else run


def _once_straight(run: Run) -> Run:
    """A finger that is still unfolding would begin the line with a hook."""
    if not run.before:
        return run
    reaches = np.array([hand.reaches[0] for hand in run.hands])
    in_time = run.times - run.times[0] < _LONGEST_CURL_SECONDS
    return run.part(int(np.argmin(in_time & (reaches < _CURLING * np.median(reaches)))))

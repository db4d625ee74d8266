"""Follows the drawing hand from frame to frame."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import starmap

from classifier.air.crop import Pixels, size_of
from classifier.air.finder import HandFinder, HandModels
from classifier.air.hands import CLEAR, SURE, Hand

_REMEMBERED_SECONDS = 0.45
"""For this long after a hand is lost, every frame is searched, starting from where it was."""
_SEARCH_SECONDS = 0.15
_LONGEST_SEARCH_SECONDS = 0.5
_IDLE_SECONDS = 0.5
"""When a hand has not plainly pointed for this long, another may be the one that draws."""
_POINTING_BONUS = 0.08
_REVISITED_SECONDS = 1.5
_EFFORT_A_SECOND = 60
"""A hand that is hard to see takes several looks a frame. Past this many, frames are skipped."""
_EFFORT_TO_BEGIN = 100


@dataclass(frozen=True)
class Frame:
    time: float
    """In seconds."""
    pixels: Pixels = field(repr=False)


@dataclass(frozen=True)
class Sighting:
    """What was seen in a frame, without its pixels."""

    time: float
    size: tuple[int, int]
    """The frame's width and height."""
    hand: Hand | None


class Tracker:
    """Takes one camera's frames in order, and keeps only the last that had a hand in it."""

    def __init__(self, finder: HandFinder) -> None:
        self._finder = finder
        self._last: tuple[Hand, Frame] | None = None
        self._searches = 0
        self._next_search = -math.inf

    def see(self, frame: Frame) -> Sighting:
        hand = self._followed(frame)
        if hand and hand.pointing > 0 and hand.presence > SURE:
            self._searches, self._next_search = 0, frame.time + _IDLE_SECONDS
        elif frame.time >= self._next_search or (self._last and not hand):
            hand = self._search(frame, hand)
        if hand:
            self._last = hand, frame
        elif self._last and frame.time - self._last[1].time > _REMEMBERED_SECONDS:
            self._last, self._next_search = None, frame.time
        return _sighting(frame, hand)

    def _followed(self, frame: Frame) -> Hand | None:
        if not self._last:
            return None
        hand, before = self._last
        return self._finder.follow(hand, before.pixels, frame.pixels)

    def _search(self, frame: Frame, idle: Hand | None) -> Hand | None:
        found = self._finder.search(frame.pixels, self._searches)
        self._searches += 1
        # The longer nothing turns up, the less often it is looked for.
        wait = min(_SEARCH_SECONDS * self._searches / 8, _LONGEST_SEARCH_SECONDS)
        self._next_search = frame.time + (_IDLE_SECONDS if idle else wait)
        if idle:
            found = [idle, *(hand for hand in found if hand.pointing > 0 and hand.is_beside(idle))]
        return max(
            found,
            key=lambda hand: hand.presence + _POINTING_BONUS * (hand.pointing > 0),
            default=None,
        )


def track(models: HandModels, frames: Iterable[Frame]) -> Iterator[Sighting]:
    """Sight the frames of a clip. A hand that turns up is also followed back in time."""
    finder = HandFinder(models)
    tracker = Tracker(finder)
    doubtful: deque[tuple[Frame, Hand | None]] = deque()
    for frame in frames:
        if finder.effort > _EFFORT_TO_BEGIN + _EFFORT_A_SECOND * frame.time:
            continue
        hand = tracker.see(frame).hand
        if hand and doubtful and _improves(hand, doubtful[-1][1]):
            _revisit(finder, hand, frame, doubtful)
        doubtful.append((frame, hand))
        clear = hand and hand.presence > CLEAR
        while doubtful and (clear or frame.time - doubtful[0][0].time > _REVISITED_SECONDS):
            yield _sighting(*doubtful.popleft())
    yield from starmap(_sighting, doubtful)


def _revisit(
    finder: HandFinder, hand: Hand, frame: Frame, seen: deque[tuple[Frame, Hand | None]]
) -> None:
    for index, (earlier, other) in reversed(list(enumerate(seen))):
        if not _improves(hand, other):
            return
        if found := finder.follow(hand, frame.pixels, earlier.pixels):
            hand, frame = found, earlier
            seen[index] = earlier, found
        elif frame.time - earlier.time >= _REMEMBERED_SECONDS:
            return


def _improves(hand: Hand, other: Hand | None) -> bool:
    return not other or (hand.is_beside(other) and hand.presence > other.presence)


def _sighting(frame: Frame, hand: Hand | None) -> Sighting:
    return Sighting(frame.time, size_of(frame.pixels), hand)

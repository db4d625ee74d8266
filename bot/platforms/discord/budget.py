"""Who may write to a channel, and when.

discord.py waits out the limits that Discord announces, so whatever must arrive simply queues.
Frames never queue: they go only while there is room left over for a result.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto
from weakref import WeakValueDictionary

WINDOW_SECONDS = 5.0
BUSY_CHANNEL = 3
"""Messages and edits in a window, of the five that Discord allows."""
BUSY_EVERYWHERE = 25
"""Requests in a second, of the fifty that Discord allows."""


class Lane(Enum):
    """A kind of request, which Discord limits apart from the others."""

    SEND = auto()
    EDIT = auto()
    DELETE = auto()
    REACT = auto()


class Budget:
    def __init__(self, clock: Callable[[], float], shards: int = 1) -> None:
        """Each shard has a budget, and so an equal part of what Discord allows the whole bot."""
        self._clock = clock
        self._busy_everywhere = BUSY_EVERYWHERE / shards
        self._locks: WeakValueDictionary[tuple[int, Lane], asyncio.Lock] = WeakValueDictionary()
        self._spent: deque[tuple[float, int, Lane]] = deque()

    @asynccontextmanager
    async def turn(self, channel_id: int, lane: Lane) -> AsyncIterator[None]:
        """Take a lane in order of arrival, so that an old frame never lands on a newer edit."""
        async with self._locks.setdefault((channel_id, lane), asyncio.Lock()):
            self._forget_old()
            self._spent.append((self._clock(), channel_id, lane))
            yield

    def has_room_for_frame(self, channel_id: int) -> bool:
        self._forget_old()
        lanes = Lane.SEND, Lane.EDIT
        if any((lock := self._locks.get((channel_id, lane))) and lock.locked() for lane in lanes):
            return False
        second_ago = self._clock() - 1
        here = sum(channel == channel_id and lane in lanes for _, channel, lane in self._spent)
        everywhere = sum(moment > second_ago for moment, _, _ in self._spent)
        return here < BUSY_CHANNEL and everywhere < self._busy_everywhere

    def _forget_old(self) -> None:
        while self._spent and self._spent[0][0] <= self._clock() - WINDOW_SECONDS:
            self._spent.popleft()

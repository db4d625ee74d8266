"""Telegram's flood control, and time that passes without a test having to wait."""

import asyncio
import math

from tests.platforms.telegram.standin.refusal import Refusal
from tests.platforms.waiting import until

ROUNDING = 1e-4


class Timeline:
    """The game's clock, plus every wait that was skipped.

    Waits for the rate budget pass here alone, so they don't run down a round's timer.
    """

    def __init__(self, clock):
        self._clock = clock
        self._skipped = 0
        self._deadlines = []
        self.held = False
        """Skip nothing: only the game's clock and `skip` move time."""

    def now(self):
        return self._clock() + self._skipped

    def skip(self, seconds):
        self._skipped += seconds

    async def sleep(self, seconds):
        deadline = self.now() + seconds
        self._deadlines.append(deadline)
        try:
            while self.now() < deadline - ROUNDING / 10:
                await asyncio.sleep(0.002)
                if not self.held and deadline == min(self._deadlines):
                    self.skip(max(0, deadline - self.now()))
        finally:
            self._deadlines.remove(deadline)

    async def until_someone_waits(self):
        await until(lambda: self._deadlines)


class FloodControl:
    def __init__(self, time):
        self._time = time
        self.spent = []
        """(time, chat, whether it was a message or an edit) for each request that was let in."""

    def admit(self, chat, *, message):
        here = [entry for entry in self.spent if entry[1] == chat]
        self._hold(self.spent, 30, 1)
        if message:
            self._hold([entry for entry in here if entry[2]], 1, 1)
        if chat < 0:
            self._hold(here, 20, 60)
        self.spent.append((self._time.now(), chat, message))

    def _hold(self, entries, limit, seconds):
        wait = entries[-limit][0] + seconds - self._time.now() if len(entries) >= limit else 0
        if wait > ROUNDING:
            raise too_many_requests(math.ceil(wait))


def too_many_requests(seconds):
    return Refusal(f"Too Many Requests: retry after {seconds}", 429, retry_after=seconds)

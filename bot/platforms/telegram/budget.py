"""Telegram's flood limits, kept on our side so that it never has to enforce them."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.platforms.telegram.addresses import is_group

MINUTE = 60
GROUP_PER_MINUTE = 20
ALL_PER_SECOND = 30
ASIDES_PER_MINUTE = 6
"""Reactions and notices in a group. With more, its chatter would crowd out the drawing."""
SHORTEST_SLEEP = 0.01


@dataclass(frozen=True)
class Traffic:
    reserve: int = 0
    """It is dropped unless this much of the budget would be left for results."""
    paced: bool = True
    """It is a message or an edit, of which a chat takes one a second."""
    asides: int = 0
    """It is an aside, and is dropped once the group has had this many in a minute."""


RESULT = Traffic()
FRAME = Traffic(reserve=3)
"""Leaves enough for a round's result, and for the two messages that open the next."""
NOTICE = Traffic(reserve=6, asides=ASIDES_PER_MINUTE)
RIGHT_GUESS = Traffic(reserve=6, paced=False, asides=ASIDES_PER_MINUTE)
NEAR_GUESS = Traffic(reserve=6, paced=False, asides=ASIDES_PER_MINUTE - 2)


@dataclass
class Window:
    """So many requests in so many seconds.

    Each counts from its start until `seconds` after its answer, as we can't know when it arrived.
    """

    limit: int
    seconds: float
    in_flight: int = 0
    expiries: deque[float] = field(default_factory=deque)

    def used(self, now: float) -> int:
        while self.expiries and self.expiries[0] <= now:
            self.expiries.popleft()
        return self.in_flight + len(self.expiries)

    def wait(self, now: float) -> float:
        if self.used(now) < self.limit:
            return 0
        return self.expiries[0] - now if self.expiries else self.seconds


@dataclass
class Account:
    second: Window = field(default_factory=lambda: Window(1, 1))
    minute: Window = field(default_factory=lambda: Window(GROUP_PER_MINUTE, MINUTE))
    asides: Window = field(default_factory=lambda: Window(ASIDES_PER_MINUTE, MINUTE))
    paused_until: float = 0
    line: asyncio.Lock = field(default_factory=asyncio.Lock)
    queued: int = 0

    def idle(self, now: float) -> bool:
        spent = self.second.used(now) + self.minute.used(now)
        return not self.queued and not spent and self.paused_until <= now


class Budget:
    """One account for each chat, shared by its topics."""

    def __init__(
        self,
        clock: Callable[[], float],
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self.sleep = sleep
        self._clock = clock
        self._last_reading = clock()
        self._elapsed = 0.0
        self._next_sweep = 0.0
        self._everyone = Window(ALL_PER_SECOND, 1)
        self._accounts: dict[int, Account] = {}

    @asynccontextmanager
    async def line(self, chat: int) -> AsyncIterator[None]:
        """Wait behind whatever the chat was sent earlier, and hold back what comes later."""
        account = self._account(chat)
        account.queued += 1
        try:
            async with account.line:
                yield
        finally:
            account.queued -= 1

    def has_spare(self, chat: int, traffic: Traffic) -> bool:
        """Whether this could go now, ahead of nothing and leaving its reserve."""
        account, now = self._account(chat), self._now()
        return (
            not (traffic.paced and account.queued)
            and not 0 < traffic.asides <= account.asides.used(now)
            and self._wait(chat, traffic) <= 0
            and all(
                window.used(now) + traffic.reserve < window.limit
                for window in (account.minute, self._everyone)
            )
        )

    @asynccontextmanager
    async def spend(self, chat: int, traffic: Traffic) -> AsyncIterator[None]:
        """Wait until the limits allow one request, and count it."""
        while (wait := self._wait(chat, traffic)) > 0:
            await self.sleep(max(wait, SHORTEST_SLEEP))
        windows = self._windows(chat, traffic)
        for window in windows:
            window.in_flight += 1
        try:
            yield
        finally:
            for window in windows:
                window.in_flight -= 1
                window.expiries.append(self._now() + window.seconds)

    def pause(self, chat: int, seconds: float) -> None:
        self._account(chat).paused_until = self._now() + seconds

    def _wait(self, chat: int, traffic: Traffic) -> float:
        now = self._now()
        waits = [window.wait(now) for window in self._windows(chat, traffic)]
        return max(self._account(chat).paused_until - now, *waits)

    def _windows(self, chat: int, traffic: Traffic) -> list[Window]:
        account = self._account(chat)
        windows = [self._everyone]
        if traffic.paced:
            windows.append(account.second)
        if is_group(chat):
            windows.append(account.minute)
            if traffic.asides:
                windows.append(account.asides)
        return windows

    def _account(self, chat: int) -> Account:
        if chat not in self._accounts:
            self._forget_idle_chats()
            self._accounts[chat] = Account()
        return self._accounts[chat]

    def _forget_idle_chats(self) -> None:
        if (now := self._now()) >= self._next_sweep:
            self._next_sweep = now + MINUTE
            self._accounts = {
                chat: account for chat, account in self._accounts.items() if not account.idle(now)
            }

    def _now(self) -> float:
        """Time that never runs backwards, so that setting the clock back stalls no chat."""
        reading = self._clock()
        self._elapsed += max(0, reading - self._last_reading)
        self._last_reading = reading
        return self._elapsed

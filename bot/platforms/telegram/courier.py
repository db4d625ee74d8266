"""Makes a request within the budget, and repeats it only if it certainly had no effect."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

import httpx
from telegram.error import NetworkError, RetryAfter

from bot.platforms.telegram.budget import Budget, Traffic

T = TypeVar("T")

RECONNECT_SECONDS = (1, 3, 10)
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


class Courier:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    async def insist(self, request: Callable[[], Awaitable[T]]) -> T:
        """Wait out flood control and a short outage. Other failures are raised."""
        pauses = iter(RECONNECT_SECONDS)
        while True:
            try:
                return await request()
            except RetryAfter as error:
                await self._budget.sleep(flood_seconds(error))
            except NetworkError as error:
                pause = next(pauses, None)
                if pause is None or not isinstance(error.__cause__, NEVER_SENT):
                    raise
                await self._budget.sleep(pause)

    async def deliver(self, chat: int, traffic: Traffic, request: Callable[[], Awaitable[T]]) -> T:
        """Spend from the chat's budget. Traffic that may be dropped gets one try."""

        async def attempt() -> T:
            async with self._budget.spend(chat, traffic):
                try:
                    return await request()
                except RetryAfter as error:
                    self._budget.pause(chat, flood_seconds(error))
                    raise

        return await (attempt() if traffic.reserve else self.insist(attempt))


def flood_seconds(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait

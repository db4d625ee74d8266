"""Makes a request within the budget, and sees it through flood control and outages."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

import httpx
from telegram.error import NetworkError, RetryAfter

from bot.platforms.outages import outlast
from bot.platforms.telegram.budget import Budget, Traffic
from bot.platforms.telegram.client import says

T = TypeVar("T")


class Courier:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    async def insist(self, request: Callable[[], Awaitable[T]]) -> T:
        """Wait out flood control and an outage. Other failures are raised."""
        while True:
            try:
                return await outlast(request, _is_outage, self._budget.sleep)
            except RetryAfter as error:
                await self._budget.sleep(flood_seconds(error))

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


def _is_outage(error: Exception) -> bool:
    # A Telegram that is merely slow has usually posted the message, and would post each repeat.
    if not isinstance(error, NetworkError) or isinstance(error.__cause__, httpx.ReadTimeout):
        return False
    return isinstance(error.__cause__, httpx.TransportError) or says(
        error, "bad gateway", "service unavailable", "internal server error"
    )

"""Background work that can be waited for, and whose failures are logged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

logger = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._again: dict[str, Callable[[], Awaitable[None]] | None] = {}

    @property
    def depth(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def refresh(self, key: str, work: Callable[[], Awaitable[None]]) -> None:
        """Run work now, or after the run under the same key. Only the latest waiting one runs."""
        running = key in self._again
        self._again[key] = work
        if not running:
            self.start(self._repeat(key))

    async def settle(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    async def _repeat(self, key: str) -> None:
        try:
            while work := self._again[key]:
                self._again[key] = None
                await work()
        finally:
            del self._again[key]

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            logger.error("Background work failed.", exc_info=task.exception())

"""Background work that can be waited for, in order where order matters."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._last_in_lane: dict[Hashable, asyncio.Task[None]] = {}

    def start(self, lane: Hashable, job: Job) -> None:
        """Run a job after the earlier ones in its lane, and alongside all other lanes."""
        task = asyncio.create_task(self._run(lane, job, self._last_in_lane.get(lane)))
        self._last_in_lane[lane] = task
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def wait_for(self, lane: Hashable) -> None:
        if task := self._last_in_lane.get(lane):
            await asyncio.wait([task])

    async def settle(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def cancel(self) -> None:
        for task in self._running:
            task.cancel()
        await self.settle()

    async def _run(self, lane: Hashable, job: Job, earlier: asyncio.Task[None] | None) -> None:
        try:
            if earlier:
                await asyncio.wait([earlier])
            await job()
        except Exception:
            log.exception("Could not handle an update from Telegram.")
        finally:
            if self._last_in_lane.get(lane) is asyncio.current_task():
                del self._last_in_lane[lane]

"""Background work that keeps its order where order matters."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from bot.game.tasks import Tasks

Job = Callable[[], Awaitable[object]]


class Lanes(Tasks):
    def __init__(self) -> None:
        super().__init__()
        self._last: dict[Hashable, asyncio.Task[None]] = {}

    def queue(self, lane: Hashable, job: Job) -> None:
        """Run a job after the earlier ones in its lane, and alongside all other lanes."""
        self._last[lane] = self.start(self._run(lane, job, self._last.get(lane)))

    def queued_by(self, action: Callable[[], None]) -> set[asyncio.Task[None]]:
        before = set(self._running)
        action()
        return self._running - before

    async def wait_for(self, lane: Hashable) -> None:
        if task := self._last.get(lane):
            await asyncio.wait([task])

    async def _run(self, lane: Hashable, job: Job, earlier: asyncio.Task[None] | None) -> None:
        try:
            if earlier:
                await asyncio.wait([earlier])
            await job()
        finally:
            if self._last.get(lane) is asyncio.current_task():
                del self._last[lane]

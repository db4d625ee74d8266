"""Runs slow work off the event loop, in a bounded queue that is fair between chats."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, TypeVar

from bot.game.refusal import RefusalError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_THREADS = 2
_WAITING_IN_A_CHAT = 24
_CHATS_AT_ONCE = 64


@dataclass
class _Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0


class Workshop:
    """A chat has one job in the shared queue at a time, so a busy chat waits only on itself."""

    def __init__(self, name: str, threads: int = _THREADS, chats: int = _CHATS_AT_ONCE) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._chats = chats
        self._lanes: dict[int, _Lane] = {}
        self.refused = 0

    @property
    def depth(self) -> int:
        return sum(lane.waiting for lane in self._lanes.values())

    @asynccontextmanager
    async def turn(self, chat_id: int, *, patient: bool = False) -> AsyncIterator[None]:
        """Wait for a chat's turn. Unless the job is `patient`, refuse it if the queue is full."""
        lane = self._lanes.get(chat_id)
        full = lane.waiting >= _WAITING_IN_A_CHAT if lane else len(self._lanes) >= self._chats
        if full and not patient:
            self.refused += 1
            raise RefusalError("busy")
        lane = self._lanes.setdefault(chat_id, _Lane())
        lane.waiting += 1
        try:
            async with lane.lock:
                yield
        finally:
            lane.waiting -= 1
            if not lane.waiting:
                del self._lanes[chat_id]

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Do one step of a job, during its `turn`."""
        call = partial(work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._threads, call)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

"""Air drawing's slow work, which has threads of its own so that no other reply waits behind it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.game.refusal import RefusalError
from bot.game.tasks import Tasks
from bot.game.workshop import Workshop
from classifier import Classifier, ModelMissingError

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

_CHATS_AT_ONCE = 16
_BYTES_WAITING = 256 << 20
_BYTES_WAITING_IN_A_CHAT = 100 << 20
_PATIENCE_SECONDS = 30
_RETRY_SECONDS = 300


class Tracing:
    def __init__(self, classifier: Classifier, tasks: Tasks, clock: Callable[[], float]) -> None:
        self.clips = Workshop("tracer", threads=1, chats=_CHATS_AT_ONCE)
        self.cameras = Workshop("camera", threads=1, chats=_CHATS_AT_ONCE)
        self.fetch_models: Callable[[], Awaitable[None]] | None = None
        """Installs the hand models, or raises `ModelMissingError`."""
        self._classifier = classifier
        self._tasks = tasks
        self._clock = clock
        self._bytes_waiting: Counter[int] = Counter()
        self._fetching: asyncio.Task[None] | None = None
        self._retry_at = 0.0

    async def read_clip(self, chat_id: int, size: int, read: Callable[[], Result]) -> Result:
        """A clip waits in memory, so the queue is bounded in bytes too."""
        waiting = self._bytes_waiting
        if waiting.total() > _BYTES_WAITING or waiting[chat_id] > _BYTES_WAITING_IN_A_CHAT:
            raise RefusalError("busy")
        self._bytes_waiting += {chat_id: size}
        try:
            async with self.clips.turn(chat_id):
                await self.want_models()
                return await self.clips.run(read)
        finally:
            self._bytes_waiting -= {chat_id: size}

    async def want_models(self) -> None:
        """Fetch the hand models at their first use, and wait a while for them."""
        if self._classifier.tracer.installed or not self.fetch_models:
            return
        if not self._fetching and self._clock() >= self._retry_at:
            self._fetching = self._tasks.start(self._fetch(self.fetch_models))
        if self._fetching:
            await asyncio.wait([self._fetching], timeout=_PATIENCE_SECONDS)

    def refusal(self) -> RefusalError:
        """What to say when the hand models turn out to be missing."""
        return RefusalError("air.setting_up" if self._fetching else "air.unavailable")

    def close(self) -> None:
        self.clips.close()
        self.cameras.close()

    async def _fetch(self, fetch: Callable[[], Awaitable[None]]) -> None:
        logger.info("Fetching the hand models, for air drawing.")
        try:
            await fetch()
        except ModelMissingError as error:
            logger.warning("%s", error)
        finally:
            self._fetching, self._retry_at = None, self._clock() + _RETRY_SECONDS

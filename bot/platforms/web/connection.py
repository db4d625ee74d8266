"""One page's WebSocket: checked and paced on the way in, queued on the way out."""

import asyncio
import json
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, TypeVar

from aiohttp import WSMsgType, web
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

MAX_BACKLOG = 512
MESSAGES_A_SECOND = 20
BURST = 100
BYTES_A_MESSAGE = 8192
"""A longer message is paced as several."""
CLOSING_SECONDS = 1

Event = Mapping[str, object]
T = TypeVar("T")


class Incoming(BaseModel):
    """Something that a page sends."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Ping(Incoming):
    """Scripts cannot see the protocol's own pings, so a page sends these to find a dead link."""

    type: Literal["ping"]


class ClosedError(Exception):
    """The page has gone."""


class TurnedAwayError(Exception):
    """The page may not go on. The message is a sentence for it to show."""


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._outbox: asyncio.Queue[str] = asyncio.Queue(MAX_BACKLOG)
        self._writer = asyncio.create_task(self._write())
        self._paid_until = 0.0

    def post(self, event: Event) -> None:
        """Queue an event without waiting. A page that falls too far behind must reconnect."""
        try:
            self._outbox.put_nowait(json.dumps(event, separators=(",", ":")))
        except asyncio.QueueFull:
            self.drop()

    async def drained(self) -> None:
        await self._outbox.join()

    async def receive(self, shape: TypeAdapter[T], weight: float = 1) -> T:
        frame = await self._socket.receive()
        if frame.type is not WSMsgType.TEXT:
            raise ClosedError
        await self._pace(weight * (1 + len(frame.data) / BYTES_A_MESSAGE))
        try:
            return shape.validate_json(frame.data)
        except ValidationError:
            raise TurnedAwayError("The hat could not follow this page. Reload it.") from None

    def drop(self) -> None:
        self._transport.abort()

    async def close(self) -> None:
        """Deliver what is queued and hang up, without waiting long for a page that won't read."""
        try:
            async with asyncio.timeout(CLOSING_SECONDS):
                await self.drained()
                await self._socket.close()
        except TimeoutError:
            self.drop()

    def release(self) -> None:
        self._writer.cancel()

    async def _write(self) -> None:
        while True:
            text = await self._outbox.get()
            with suppress(ConnectionError):
                await self._socket.send_str(text)
            self._outbox.task_done()

    async def _pace(self, messages: float) -> None:
        """Read a hasty page more slowly, so that it holds up only itself and loses nothing."""
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + messages / MESSAGES_A_SECOND
        await asyncio.sleep(self._paid_until - now - BURST / MESSAGES_A_SECOND)

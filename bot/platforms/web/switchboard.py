"""Lets sockets in, and keeps their number bounded."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web
from pydantic import Field, TypeAdapter

from bot.platforms.web.connection import ClosedError, Connection, Incoming, TurnedAwayError

MAX_MESSAGE_BYTES = 256 * 1024
MAX_CONNECTIONS = 800
MAX_PER_LINK = 100
MAX_STRANGERS = 100
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 30


class Hello(Incoming):
    """A socket's first message."""

    credential: str = Field(max_length=2000)
    """The fragment of the page's link."""
    player: str = Field("", max_length=20)


_HELLO = TypeAdapter(Hello)
Conversation = Callable[[Connection, Hello], Awaitable[None]]


class Switchboard:
    def __init__(self) -> None:
        self._strangers: list[Connection] = []
        self._credentials: dict[Connection, str] = {}

    @property
    def open_sockets(self) -> int:
        return len(self._strangers) + len(self._credentials)

    async def serve(self, request: web.Request, converse: Conversation) -> web.WebSocketResponse:
        """Open a socket and hand it to `converse`, which must check the credential first."""
        transport = request.transport
        if transport is None or len(self._credentials) >= MAX_CONNECTIONS:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES, compress=False
        )
        await socket.prepare(request)
        connection = Connection(socket, transport)
        try:
            with suppress(ClosedError):
                await self._attend(connection, converse)
            await connection.close()
        finally:
            connection.release()
        return socket

    async def close(self) -> None:
        await asyncio.gather(*(each.close() for each in [*self._strangers, *self._credentials]))

    async def _attend(self, connection: Connection, converse: Conversation) -> None:
        try:
            hello = await self._greet(connection)
            if list(self._credentials.values()).count(hello.credential) >= MAX_PER_LINK:
                raise TurnedAwayError("This link is open on too many screens. Try again soon.")
            self._credentials[connection] = hello.credential
            await converse(connection, hello)
        except TurnedAwayError as reason:
            connection.post({"type": "goodbye", "text": str(reason)})
        finally:
            self._credentials.pop(connection, None)

    async def _greet(self, connection: Connection) -> Hello:
        self._strangers.append(connection)
        # The longest silent makes way, so that idle sockets cannot keep players out.
        for stranger in self._strangers[:-MAX_STRANGERS]:
            stranger.drop()
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                return await connection.receive(_HELLO)
        except TimeoutError:
            raise ClosedError from None
        finally:
            self._strangers.remove(connection)

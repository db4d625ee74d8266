"""The room lives in one worker's memory, so the others pass its pages' requests on to that one."""

import asyncio
from contextlib import suppress

import aiohttp
from aiohttp import web

from bot.game import Game
from bot.platforms.web.checkup import own_address
from bot.platforms.web.switchboard import HEARTBEAT_SECONDS, MAX_MESSAGE_BYTES
from storage import OutageError
from storage.database import own_host

_KEY = "room.address"
_RELAYED = "X-Doodlehat-Relayed"
_SENT = ("Authorization", "Content-Length")
_RETURNED = ("Cache-Control", "Content-Disposition", "Content-Type")
_PATIENCE = aiohttp.ClientTimeout(sock_connect=5)
_MOVING = "The room is moving to another worker. Try again in a moment."


class Relay:
    """It checks no credential, and leaves that and every limit to the room's own worker."""

    def __init__(self, game: Game) -> None:
        self._game = game

    async def move_here(self, host: str, port: int) -> None:
        if host in ("", "0.0.0.0", "::"):
            seen_as = await self._game.services.db.run(own_host)
            host = seen_as or host
        await self._game.remember(_KEY, own_address(host, port))

    async def pass_on(self, request: web.Request) -> web.StreamResponse:
        headers = {name: request.headers[name] for name in _SENT if name in request.headers}
        with suppress(aiohttp.ClientError, OutageError, OSError):
            if _RELAYED not in request.headers and (address := await self._game.recall(_KEY)):
                async with aiohttp.ClientSession(
                    address, headers={_RELAYED: "1"}, timeout=_PATIENCE
                ) as http:
                    if web.WebSocketResponse().can_prepare(request):
                        return await _join_sockets(request, http)
                    return await _fetch(request, http, headers)
        raise web.HTTPServiceUnavailable(text=_MOVING)


async def _fetch(
    request: web.Request, http: aiohttp.ClientSession, headers: dict[str, str]
) -> web.Response:
    body = request.content if request.body_exists else None
    async with http.request(request.method, request.rel_url, headers=headers, data=body) as answer:
        kept = {name: answer.headers[name] for name in _RETURNED if name in answer.headers}
        return web.Response(status=answer.status, body=await answer.read(), headers=kept)


async def _join_sockets(request: web.Request, http: aiohttp.ClientSession) -> web.WebSocketResponse:
    async with http.ws_connect(request.rel_url, heartbeat=HEARTBEAT_SECONDS) as room:
        page = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES, compress=False
        )
        await page.prepare(request)
        both = [asyncio.create_task(_copy(*ends)) for ends in ((page, room), (room, page))]
        try:
            await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in both:
                task.cancel()
            await asyncio.wait(both)
    await page.close()
    return page


Socket = web.WebSocketResponse | aiohttp.ClientWebSocketResponse


async def _copy(source: Socket, target: Socket) -> None:
    with suppress(ConnectionError):
        while (frame := await source.receive()).type is aiohttp.WSMsgType.TEXT:
            await target.send_str(frame.data)

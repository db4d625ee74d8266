"""The canvas's socket: views go out, and lines and actions come in."""

import asyncio
from base64 import b64encode
from collections.abc import Coroutine
from typing import Any

from aiohttp import web

from bot.cards.drawing import MAX_LINES, MAX_POINTS
from bot.game import Game, LinkError
from bot.game.canvas.view import Offer, View
from bot.platforms.web.canvas import wire
from bot.platforms.web.canvas.camera import CameraVisit
from bot.platforms.web.canvas.mirror import Mirror
from bot.platforms.web.connection import Connection, Ping, TurnedAwayError
from bot.platforms.web.switchboard import Hello, Switchboard


class CanvasRoutes:
    def __init__(self, game: Game, switchboard: Switchboard) -> None:
        self._game = game
        self._switchboard = switchboard

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/canvas/socket", self._socket), web.get("/canvas/camera", self._camera)]

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        return await self._switchboard.serve(request, self._converse)

    async def _converse(self, connection: Connection, hello: Hello) -> None:
        await _Visit(self._game, connection, hello.credential).run()

    async def _camera(self, request: web.Request) -> web.WebSocketResponse:
        return await self._switchboard.serve(request, self._film)

    async def _film(self, connection: Connection, hello: Hello) -> None:
        visit = CameraVisit(self._game, connection, hello.credential)
        await _until_one_ends(visit.follow_views(), visit.listen(), visit.trace())


async def _until_one_ends(*parts: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(part) for part in parts]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    except LinkError as error:
        raise TurnedAwayError(str(error)) from None
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class _Visit:
    """One page's stay on one link."""

    def __init__(self, game: Game, connection: Connection, token: str) -> None:
        self._canvases = game.canvases
        self._connection = connection
        self._token = token
        self._mirror = Mirror()
        self._picture: bytes | None = None
        self._offers: list[Offer] = []

    async def run(self) -> None:
        """Return when the views end, or raise whatever stops either direction."""
        await _until_one_ends(self._show_views(), self._listen())

    async def _show_views(self) -> None:
        async for view in self._canvases.watch(self._token):
            self._show(view)
            # A slow page thus skips to the latest view, and builds no backlog.
            await self._connection.drained()

    def _show(self, view: View) -> None:
        if self._mirror.sheet is None:
            self._connection.post(wire.PENS)
        self._connection.post(wire.scene(view))
        if ink := self._mirror.follow(view):
            self._connection.post(ink)
        if view.picture != self._picture:
            self._picture = view.picture
            png = b64encode(view.picture).decode() if view.picture else None
            self._connection.post({"type": "picture", "png": png})
        if (offers := list(view.offers)) != self._offers:
            self._offers = offers
            self._connection.post(wire.offers(offers))

    async def _listen(self) -> None:
        while True:
            sent = await self._connection.receive(wire.FROM_CANVAS)
            if isinstance(sent, Ping):
                self._connection.post({"type": "pong"})
            else:
                # The game must finish what it has begun, even if that ends the views.
                await asyncio.shield(self._carry_out(sent))

    async def _carry_out(self, sent: wire.Draw | wire.Act) -> None:
        if isinstance(sent, wire.Draw):
            await self._draw(sent)
            self._connection.post({"type": "drawn"})
        else:
            if sent.sheet == self._mirror.sheet:
                await self._canvases.act(self._token, sent.id)
            self._connection.post({"type": "acted"})

    async def _draw(self, sent: wire.Draw) -> None:
        mirror = self._mirror
        if mirror.sheet is None or sent.revision != mirror.revision:
            return
        before, add = mirror.lines, sent.lines()
        mirror.drew(sent.keep, add)
        after = mirror.lines
        if await self._canvases.draw(self._token, mirror.sheet, sent.keep, add):
            return
        if sent.revision == mirror.revision:
            self._connection.post(mirror.restart(before))
        if len(after) > MAX_LINES or sum(len(line.points) for line in after) > MAX_POINTS:
            self._connection.post({"type": "refused", "text": wire.FULL})

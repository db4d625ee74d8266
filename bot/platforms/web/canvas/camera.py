"""The camera's socket: frames come in, and the fingertip's lines go back to the same page."""

import asyncio
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Base64Bytes, Field, TypeAdapter

from bot.game import Game
from bot.game.canvas.camera import Camera
from bot.platforms.web.connection import Connection, Incoming, Ping

_FRAME_WEIGHT = 0.2
"""Frames are paced as this share of other messages, which allows about 25 a second."""


class SentFrame(Incoming):
    type: Literal["frame"]
    at: int = Field(ge=0, lt=2**53)
    """Milliseconds on the page's clock."""
    jpeg: Base64Bytes = Field(repr=False)
    start: int
    """Counts the times that the page has lost the lines in hand, as by Undo or a new sheet."""


_FROM_CAMERA: TypeAdapter[SentFrame | Ping] = TypeAdapter(
    Annotated[SentFrame | Ping, Field(discriminator="type")]
)


class CameraVisit:
    def __init__(self, game: Game, connection: Connection, token: str) -> None:
        self._canvases = game.canvases
        self._connection = connection
        self._token = token
        self._can_draw = False
        self._knows_view = asyncio.Event()
        self._newest: asyncio.Queue[SentFrame] = asyncio.Queue(1)

    async def follow_views(self) -> None:
        async for view in self._canvases.watch(self._token):
            self._can_draw = view.can_draw
            self._knows_view.set()

    async def listen(self) -> None:
        """A frame that is still waiting makes way for a newer one."""
        while True:
            sent = await self._connection.receive(_FROM_CAMERA, _FRAME_WEIGHT)
            if isinstance(sent, Ping):
                self._connection.post({"type": "pong"})
                continue
            if self._newest.full():
                self._newest.get_nowait()
            self._newest.put_nowait(sent)

    async def trace(self) -> None:
        camera: Camera | None = None
        start = 0
        await self._knows_view.wait()
        while True:
            frame, traced = await self._newest.get(), None
            if self._can_draw:
                camera = camera or await self._canvases.camera(self._token)
                if frame.start != start:
                    camera.start_afresh()
                    start = frame.start
                traced = await camera.see(frame.at / 1000, frame.jpeg)
            news = traced and asdict(traced)
            self._connection.post({"type": "seen", "at": frame.at, "start": start, "traced": news})

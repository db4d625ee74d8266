"""A canvas's camera: a frame in, and the fingertip's lines out. No frame is kept."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.cards.drawing import CANVAS_SIDE
from bot.game.canvas import links
from bot.game.canvas.links import LinkError, Seat
from bot.game.chat import plain
from bot.game.refusal import RefusalError
from bot.game.services import Services
from classifier import HandsMissingError, UnreadableError
from classifier.air.crop import Floats, size_of
from classifier.air.live import LivePen, frame_of

Point = tuple[int, int]


@dataclass(frozen=True)
class Traced:
    """A `Glimpse`, on a canvas that covers the middle square of the frame."""

    tip: Point | None
    pen_down: bool
    lines: Sequence[Sequence[Point]]
    settled: bool


class Camera:
    def __init__(self, services: Services, lane: int, pen: LivePen) -> None:
        self._workshop = services.tracing.cameras
        self._lane = lane
        self._pen = pen

    @classmethod
    async def open(cls, services: Services, token: str) -> "Camera":
        link, tracing = links.read_token(services, token), services.tracing
        await tracing.want_models()
        try:
            models = await tracing.cameras.run(services.classifier.tracer.load)
        except HandsMissingError:
            raise LinkError(plain(services.voice(tracing.refusal().line))) from None
        # The cameras of one game or chat take turns, so many of them can't slow another chat's.
        lane = hash(link.match_id if isinstance(link, Seat) else link.place.chat_key)
        return cls(services, lane, LivePen(models))

    def start_afresh(self) -> None:
        """The page no longer has the lines that are not settled."""
        self._pen.start_afresh()

    async def see(self, time: float, jpeg: bytes) -> Traced | None:
        """None if the frame was dropped, because it is no use or there is no time for it."""
        try:
            async with self._workshop.turn(self._lane):
                return await self._workshop.run(self._trace, time, jpeg)
        except (RefusalError, UnreadableError):
            return None

    def _trace(self, time: float, jpeg: bytes) -> Traced:
        frame = frame_of(time, jpeg)
        glimpse, size = self._pen.see(frame), np.array(size_of(frame.pixels))

        def on_canvas(points: Floats) -> list[Point]:
            placed = ((points - size / 2) / size.min() + 0.5).clip(0, 1) * CANVAS_SIDE
            return [(x, y) for x, y in placed.round().astype(int).tolist()]

        tip = None if glimpse.tip is None else on_canvas(glimpse.tip[None])[0]
        return Traced(tip, glimpse.pen_down, [*map(on_canvas, glimpse.lines)], glimpse.settled)

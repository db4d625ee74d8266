"""A drawing being made, as a looping GIF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import numpy as np
from PIL import Image

from bot.cards.card import Card
from bot.cards.drawing import Art, Line
from bot.cards.easel import PICTURE_SIDE, on_easel
from bot.cards.paint.ink import Pad, close_up
from bot.cards.reveal import uncover

_SIDE = PICTURE_SIDE - 40
_STEPS = 30
_MOST_BYTES = 1_000_000
_MAKING_MS = 3000
_PREVIEW_MS = 600
_HOLD_MS = 1800
_COLOURS = 255
"""One of a GIF's 256 is left to mark the pixels that a frame leaves unchanged."""
_PEN_LIFT = 40
"""Moving on to the next line takes as long as drawing this far, so dots get their moment too."""


def replay_card(art: Art) -> Card:
    """The finished drawing, which is what a still preview shows, and then its making."""
    finished = on_easel(close_up(art, _SIDE), "delighted")
    palette = finished.quantize(_COLOURS, Image.Quantize.FASTOCTREE)

    def indexed(frame: Image.Image) -> Image.Image:
        return frame.quantize(palette=palette, dither=Image.Dither.NONE)

    still = indexed(finished)
    making = [indexed(on_easel(stage, "thinking")) for stage in _stages(art)]
    # Only a dense scribble needs fewer steps to fit.
    while len(data := _encode(still, making)) >= _MOST_BYTES and len(making) > 1:
        making = making[::2]
    return Card(data, "gif")


def _encode(still: Image.Image, making: Sequence[Image.Image]) -> bytes:
    file = BytesIO()
    still.save(
        file,
        "GIF",
        save_all=True,
        append_images=[*making, still],
        duration=[_PREVIEW_MS, *[_MAKING_MS // len(making)] * len(making), _HOLD_MS],
        loop=0,
    )
    return file.getvalue()


def _stages(art: Art) -> Iterator[Image.Image]:
    """The drawing at even steps, from blank paper to nearly done."""
    if isinstance(art, Image.Image):
        picture = close_up(art, _SIDE)
        yield from (uncover(picture, step / _STEPS) for step in range(_STEPS))
    else:
        pad = Pad.around(art, _SIDE)
        for pieces in _portions(art):
            yield pad.picture()
            pad.draw(pieces)


def _portions(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Cut a drawing into steps in which the pen travels equally far."""
    timed, clock = [], 0.0
    for line in lines:
        if line.points:
            points = np.array(line.points)
            hops = np.hypot(*np.diff(points, axis=0, prepend=points[:1]).T)
            times = clock + np.cumsum(hops)
            timed.append((line, points, times))
            clock = times[-1] + _PEN_LIFT
    for start, end in pairwise(np.linspace(0, clock, _STEPS + 1)):
        pieces = []
        for line, points, times in timed:
            if times[0] < end and times[-1] >= start:
                moments = np.r_[start, times[(times > start) & (times < end)], end]
                xs, ys = (np.interp(moments, times, axis).round().astype(int) for axis in points.T)
                pieces.append(replace(line, points=list(zip(xs, ys, strict=True))))
        yield pieces

"""A drawing being made, as a looping GIF."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image

from bot.cards.card import Card
from bot.cards.drawing import Art
from bot.cards.easel import PICTURE_SIDE, on_easel
from bot.cards.journey import Journey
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
        pad, journey = Pad.around(art, _SIDE), Journey(art)
        for step in range(_STEPS):
            yield pad.picture()
            pad.draw(journey.between(step / _STEPS, (step + 1) / _STEPS))

"""The JSON that passes between the canvas page and the server."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, model_validator

from bot.cards.drawing import (
    CANVAS_SIDE,
    HATS_PEN,
    MAX_LINES,
    MAX_POINTS,
    PEN_COLOURS,
    PEN_WIDTHS,
    Line,
)
from bot.game.canvas.view import Offer, View
from bot.platforms.web.connection import Event, Incoming, Ping

FULL = "The page is full. Undo a few lines to draw more."
_DEFAULT_PEN = Line(points=())
_WIDTH_NAMES = ("Thin", "Medium", "Thick")
_COLOUR_NAMES = ("Black", "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Pink", "Brown")
PENS = {
    "type": "pens",
    "side": CANVAS_SIDE,
    "widths": dict(zip(_WIDTH_NAMES, PEN_WIDTHS, strict=True)),
    "colours": dict(zip(_COLOUR_NAMES, PEN_COLOURS, strict=True)),
    "first": {"width": _DEFAULT_PEN.width, "colour": _DEFAULT_PEN.colour},
    "hatsWidth": HATS_PEN,
    "maxLines": MAX_LINES,
    "maxPoints": MAX_POINTS,
    "full": FULL,
}

_Coordinate = Annotated[int, Field(ge=0, le=CANVAS_SIDE)]
_Name = Annotated[str, Field(max_length=200)]


class SentLine(Incoming):
    points: tuple[tuple[_Coordinate, _Coordinate], ...] = Field(min_length=1)
    width: int
    colour: str

    @model_validator(mode="after")
    def _is_one_of_our_pens(self) -> "SentLine":
        if self.width not in (*PEN_WIDTHS, HATS_PEN) or self.colour not in PEN_COLOURS:
            raise ValueError("no such pen")
        return self


class Draw(Incoming):
    type: Literal["draw"]
    revision: int
    """Of the ink that the page was last sent, and has drawn upon."""
    keep: int = Field(ge=0)
    add: list[SentLine]

    def lines(self) -> list[Line]:
        return [Line(line.points, line.width, line.colour) for line in self.add]


class Act(Incoming):
    type: Literal["act"]
    sheet: _Name
    id: _Name


FromCanvas = Draw | Act | Ping
FROM_CANVAS: TypeAdapter[FromCanvas] = TypeAdapter(
    Annotated[FromCanvas, Field(discriminator="type")]
)


def scene(view: View) -> Event:
    """Everything in a view but its lines, picture and offers, which are sent as they change."""
    return {
        "type": "view",
        "sheet": view.sheet,
        "heading": view.heading,
        "prompt": view.prompt,
        "hatSays": view.hat_says,
        "mood": view.mood,
        "canDraw": view.can_draw,
        "secondsLeft": view.seconds_left,
        "secondsTotal": view.seconds_total,
        "remarks": [asdict(remark) for remark in view.remarks],
        "actions": [asdict(action) for action in view.actions],
        "example": [line.points for line in view.example],
        "offersHint": view.offers_hint,
        "wayBack": view.way_back,
        "finished": view.finished,
    }


def ink(sheet: str, revision: int, keep: int, add: Sequence[Line]) -> Event:
    return {"type": "ink", "sheet": sheet, "revision": revision, "keep": keep, "add": _lines(add)}


def offers(offered: Sequence[Offer]) -> Event:
    each = [{"word": offer.word, "lines": _lines(offer.lines)} for offer in offered]
    return {"type": "offers", "offers": each}


def _lines(lines: Sequence[Line]) -> list[dict[str, object]]:
    return [{"points": line.points, "width": line.width, "colour": line.colour} for line in lines]

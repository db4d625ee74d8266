"""What a canvas page shows. The page draws whatever is here, and knows no mode."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.cards.drawing import Line


class Mood(StrEnum):
    WAITING = "waiting"
    THINKING = "thinking"
    DELIGHTED = "delighted"
    STUMPED = "stumped"


@dataclass(frozen=True)
class Action:
    id: str
    label: str
    primary: bool = False
    note: str = ""
    """Small print, which must be read with the label."""


@dataclass(frozen=True)
class Remark:
    name: str
    text: str


@dataclass(frozen=True)
class Offer:
    """A drawing of the hat's, ready to take the place of what is on the sheet."""

    word: str
    lines: Sequence[Line]


@dataclass(frozen=True)
class View:
    sheet: str
    """Names the sheet of paper. When it changes, the page starts again from `lines`."""
    heading: str
    prompt: str = ""
    """The word for a drawer, and the hint for a watcher."""
    hat_says: str = ""
    mood: Mood = Mood.WAITING
    can_draw: bool = False
    lines: Sequence[Line] = ()
    picture: bytes | None = None
    """A PNG to show in place of lines, when the drawing was uploaded."""
    seconds_left: float | None = None
    seconds_total: float | None = None
    remarks: Sequence[Remark] = ()
    """The chat's latest guesses, oldest first."""
    actions: Sequence[Action] = ()
    way_back: str | None = None
    example: Sequence[Line] = ()
    """A small drawing to copy, shown beside the hat."""
    finished: bool = False
    """Nothing more will happen here, once no action is left."""
    offers: Sequence[Offer] = ()
    offers_hint: str = ""
    """Stands in for offers until there are some. A sheet that never has any has no hint."""

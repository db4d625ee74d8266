"""What can happen to a game. An event that names a round does nothing in any other."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.game.chat import Person

Sight = Mapping[str, float]
"""The hat's probability for each word."""


@dataclass(frozen=True)
class Tick:
    pass


@dataclass(frozen=True)
class Join:
    person: Person


@dataclass(frozen=True)
class Leave:
    player: str


@dataclass(frozen=True)
class Begin:
    player: str
    admin: bool


@dataclass(frozen=True)
class Open:
    """A press of Draw."""

    person: Person


@dataclass(frozen=True)
class Choose:
    player: str
    round: int
    option: int


@dataclass(frozen=True)
class Name:
    """A sender types, in private, what their picture shows."""

    player: str
    text: str


@dataclass(frozen=True)
class UsePaper:
    player: str
    round: int


@dataclass(frozen=True)
class GiveUp:
    player: str
    round: int


@dataclass(frozen=True)
class HandIn:
    """A player says that their canvas drawing is finished."""

    player: str
    round: int


@dataclass(frozen=True)
class DrawAnother:
    player: str


@dataclass(frozen=True)
class Retell:
    """Someone asks for a story from an ended game's drawings."""


@dataclass(frozen=True)
class Ink:
    player: str
    round: int


@dataclass(frozen=True)
class Look:
    """The hat has looked at a player's canvas, or at a frame that the chat was sent."""

    player: str
    round: int
    sight: Sight


@dataclass(frozen=True)
class Compare:
    """The hat has compared a player's canvas with its own drawings."""

    player: str
    round: int
    copied: bool


@dataclass(frozen=True)
class Submit:
    player: str
    round: int
    sight: Sight


@dataclass(frozen=True)
class Guess:
    person: Person
    text: str
    public: bool
    """The chat saw it."""


@dataclass(frozen=True)
class Vote:
    person: Person
    round: int
    choice: int


@dataclass(frozen=True)
class Motion:
    """A call to skip the round or stop the game."""

    player: str
    stop: bool
    admin: bool


@dataclass(frozen=True)
class Void:
    target: str
    """The id of a round or of a drawing."""


@dataclass(frozen=True)
class Remove:
    """A player was banned, or asked to be forgotten."""

    player: str


Event = (
    Tick
    | Join
    | Leave
    | Begin
    | Open
    | Choose
    | Name
    | UsePaper
    | GiveUp
    | HandIn
    | DrawAnother
    | Retell
    | Ink
    | Look
    | Compare
    | Submit
    | Guess
    | Vote
    | Motion
    | Void
    | Remove
)

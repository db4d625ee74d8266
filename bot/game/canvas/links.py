"""Signed, expiring links to the canvas. None holds a word."""

import secrets
from dataclasses import astuple, dataclass

from bot.game.chat import Person, Place
from bot.game.rounds.state import Match
from bot.game.services import Services
from bot.game.voice import LONGEST_NAME

_LIFETIME_SECONDS = 6 * 3600


class LinkError(Exception):
    """The message tells the link's holder why it doesn't open."""


@dataclass(frozen=True)
class Seat:
    match_id: str
    number: int | None
    """None for a watcher."""


@dataclass(frozen=True)
class FreeSheet:
    id: str
    place: Place
    person: Person
    lesson: int | None
    """The lesson that its drawings are for. Otherwise they go to the chat."""
    kana: bool = False
    """Its drawings are read as characters."""


def has_canvas(services: Services, place: Place) -> bool:
    return _base(services, place) is not None


def seat_link(services: Services, place: Place, match: Match, player: str | None) -> str | None:
    seat = match.players[player].seat if player else None
    # Counting from the phase keeps the link the same in each frame of one message.
    expiry = match.round.deadline + _LIFETIME_SECONDS
    return _link(services, place, [round(expiry), match.id, seat])


def free_link(
    services: Services,
    place: Place,
    person: Person,
    lesson: int | None = None,
    *,
    kana: bool = False,
) -> str | None:
    expiry = services.clock() + _LIFETIME_SECONDS
    whose = [person.platform, person.id, person.name[:LONGEST_NAME]]
    sheet = [secrets.token_hex(6), astuple(place), whose, lesson, kana]
    return _link(services, place, [round(expiry), *sheet])


def read_token(services: Services, token: str) -> Seat | FreeSheet:
    match services.signer.unseal("canvas", token):
        case [expiry, *_] if expiry < services.clock():
            raise LinkError(services.voice.label("canvas.expired"))
        case [_, match_id, seat]:
            return Seat(match_id, seat)
        case [_, sheet_id, place, person, *purpose]:
            return FreeSheet(sheet_id, Place(*place), Person(*person), *purpose)
    raise LinkError(services.voice.label("canvas.bad_link"))


def _base(services: Services, place: Place) -> str | None:
    return "" if services.platforms[place.platform].local_pages else services.public_url


def _link(services: Services, place: Place, content: list[object]) -> str | None:
    base = _base(services, place)
    return None if base is None else f"{base}/canvas#{services.signer.seal('canvas', content)}"

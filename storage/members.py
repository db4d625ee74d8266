"""A player in one chat: their name and house, and whether they are banned."""

from dataclasses import dataclass, fields
from datetime import date

from sqlalchemy import ColumnElement, Connection, select

from storage.tables import bans, members
from storage.upsert import insert_new, put


@dataclass(frozen=True)
class Member:
    id: int
    player: str
    name: str
    house: str | None
    house_changed_week: date | None
    reading: str | None
    """The command that waits for their next picture."""
    reading_until: float
    points: int
    rounds: int


_MEMBERS = select(*(members.c[field.name] for field in fields(Member)))


def is_member(chat_id: int, player: str) -> ColumnElement[bool]:
    return (members.c.chat_id == chat_id) & (members.c.player == player)


def greet(db: Connection, chat_id: int, player: str, name: str, now: float) -> None:
    put(db, members, {"chat_id": chat_id, "player": player}, name=name, seen_at=now)


def find(db: Connection, chat_id: int, player: str) -> Member | None:
    row = db.execute(_MEMBERS.where(is_member(chat_id, player))).first()
    return Member(*row) if row else None


def latest_first(db: Connection, chat_id: int) -> list[Member]:
    query = _MEMBERS.where(members.c.chat_id == chat_id).order_by(members.c.seen_at.desc())
    return [Member(*row) for row in db.execute(query)]


def await_picture(
    db: Connection, chat_id: int, player: str, reading: str | None, until: float = 0
) -> None:
    changes = {"reading": reading, "reading_until": until}
    db.execute(members.update().where(is_member(chat_id, player)).values(changes))


def set_house(db: Connection, chat_id: int, player: str, house: str, changed: date | None) -> None:
    changes = {"house": house, "house_changed_week": changed}
    db.execute(members.update().where(is_member(chat_id, player)).values(changes))


def ban(db: Connection, chat_id: int, player: str, player_hash: str) -> None:
    insert_new(db, bans, chat_id=chat_id, player_hash=player_hash, player=player)


def lift_ban(db: Connection, chat_id: int, player: str | None) -> None:
    """With no player, lift the bans of everyone who has been forgotten."""
    db.execute(bans.delete().where(bans.c.chat_id == chat_id, bans.c.player == player))


def is_banned(db: Connection, chat_id: int, player_hash: str) -> bool:
    query = select(bans.c.chat_id).where(
        bans.c.chat_id == chat_id, bans.c.player_hash == player_hash
    )
    return db.scalar(query) is not None


def not_banned(chat_id: int, player: ColumnElement[str]) -> ColumnElement[bool]:
    named = select(bans.c.player).where(bans.c.chat_id == chat_id, bans.c.player.is_not(None))
    return player.not_in(named)


def banned(db: Connection, chat_id: int) -> set[str | None]:
    return set(db.scalars(select(bans.c.player).where(bans.c.chat_id == chat_id)))

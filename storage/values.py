"""Small values by name, such as the signing key and the room's players."""

from typing import Any

from sqlalchemy import Connection, select

from storage.tables import values
from storage.upsert import insert_new, put


def read(db: Connection, key: str) -> Any:
    return db.scalar(select(values.c.value).where(values.c.key == key))


def write(db: Connection, key: str, value: object) -> None:
    put(db, values, {"key": key}, value=value)


def read_or_write(db: Connection, key: str, first_value: object) -> Any:
    insert_new(db, values, key=key, value=first_value)
    return read(db, key)


def book_turn(db: Connection, key: str, now: float, seconds: float) -> float:
    """Return the earliest time that is so many seconds after the last one booked."""
    turn: float = max(now, read(db, key) or now)
    write(db, key, turn + seconds)
    return turn

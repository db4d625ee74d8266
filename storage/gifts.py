"""Canvas drawings that their artists gave for training."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select

from storage.tables import gifts
from storage.upsert import insert_new

MOST_OF_A_WORD = 3
"""From one player."""
MOST_FROM_A_PLAYER = 200
MOST_FROM_A_CHAT = 1000


@dataclass(frozen=True)
class Gift:
    drawing: str
    chat_id: int
    player: str
    word: str
    lines: str


def has_room_for(db: Connection, gift: Gift) -> bool:
    """The caps keep any one player or chat from steering a model that all chats share."""
    theirs = gifts.c.player == gift.player
    return (
        _count(db, theirs & (gifts.c.word == gift.word)) < MOST_OF_A_WORD
        and _count(db, theirs) < MOST_FROM_A_PLAYER
        and _count(db, gifts.c.chat_id == gift.chat_id) < MOST_FROM_A_CHAT
    )


def add(db: Connection, gift: Gift) -> bool:
    return has_room_for(db, gift) and insert_new(db, gifts, **vars(gift))


def was_given(db: Connection, drawing_id: str) -> bool:
    return _count(db, gifts.c.drawing == drawing_id) > 0


def everything(db: Connection) -> list[Gift]:
    return [Gift(**row) for row in db.execute(select(gifts).order_by(gifts.c.drawing)).mappings()]


def remove(db: Connection, drawing_id: str) -> bool:
    return db.execute(gifts.delete().where(gifts.c.drawing == drawing_id)).rowcount > 0


def remove_from(db: Connection, player: str, chat_id: int | None = None) -> bool:
    theirs = gifts.delete().where(gifts.c.player == player)
    return db.execute(theirs.where(gifts.c.chat_id == chat_id) if chat_id else theirs).rowcount > 0


def _count(db: Connection, which: ColumnElement[bool]) -> int:
    return db.scalar(select(func.count()).where(which)) or 0

"""Drawings while their game lasts, and afterwards only where they were shown and who drew them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from storage.tables import drawings, reports, showings
from storage.upsert import insert_new, put


@dataclass(frozen=True)
class Drawing:
    id: str
    chat_id: int
    artist: str
    made_at: float
    match_id: str | None = None
    word: str | None = None
    lines: str | None = None
    picture: bytes | None = None
    hidden: bool = False


ERASED = {"lines": None, "picture": None, "word": None, "keep_until": None}

_DRAWINGS = select(*(drawings.c[field.name] for field in fields(Drawing)))
_IS_HIDDEN = select(drawings.c.hidden).where(drawings.c.id == bindparam("id"))


def save(db: Connection, drawing: Drawing) -> None:
    """Add or change a drawing. One that has been taken down stays erased."""
    if db.scalar(_IS_HIDDEN, {"id": drawing.id}):
        return
    row = {name: value for name, value in vars(drawing).items() if name not in ("id", "hidden")}
    put(db, drawings, {"id": drawing.id}, **row)


def find(db: Connection, ids: Collection[str]) -> dict[str, Drawing]:
    return {drawing.id: drawing for drawing in _all(db, drawings.c.id.in_(ids))}


def of_match(db: Connection, match_id: str) -> list[Drawing]:
    return _all(db, drawings.c.match_id == match_id)


def keep(db: Connection, drawing_id: str, until: float) -> None:
    shown = (drawings.c.id == drawing_id) & ~drawings.c.hidden
    db.execute(drawings.update().where(shown).values(keep_until=until))


def erase(db: Connection, drawing_id: str) -> None:
    db.execute(drawings.update().where(drawings.c.id == drawing_id).values(ERASED))


def erase_art(db: Connection, match_id: str, *, only_uploads: bool = False) -> None:
    unkept = (drawings.c.match_id == match_id) & drawings.c.keep_until.is_(None)
    if only_uploads:
        unkept &= drawings.c.picture.is_not(None)
    db.execute(drawings.update().where(unkept).values(ERASED))


def record_showing(db: Connection, ids: Sequence[str], channel: str, message_id: str) -> None:
    known = set(db.scalars(select(drawings.c.id).where(drawings.c.id.in_(ids))))
    for number, drawing_id in enumerate(ids, 1):
        if drawing_id in known:
            message = {"channel": channel, "message_id": message_id}
            insert_new(db, showings, drawing_id=drawing_id, number=number, **message)


def forget_showing(db: Connection, chat_id: int, channel: str, message_id: str) -> None:
    ids = shown_in(db, chat_id, channel, message_id).values()
    message = (showings.c.channel == channel) & (showings.c.message_id == message_id)
    db.execute(showings.delete().where(message, showings.c.drawing_id.in_(ids)))


def shown_in(db: Connection, chat_id: int, channel: str, message_id: str) -> dict[int, str]:
    """The drawings on a message, by their number there."""
    rows = db.execute(
        select(showings.c.number, showings.c.drawing_id)
        .join(drawings)
        .where(showings.c.message_id == message_id, showings.c.channel == channel)
        .where(drawings.c.chat_id == chat_id)
        .order_by(showings.c.number)
    )
    return {row.number: row.drawing_id for row in rows}


def report(db: Connection, drawing_id: str, player: str) -> int:
    """Return how many different players have now reported it."""
    insert_new(db, reports, drawing_id=drawing_id, player=player)
    return db.scalar(select(func.count()).where(reports.c.drawing_id == drawing_id)) or 0


def hide(db: Connection, drawing_id: str) -> list[tuple[str, str]]:
    """Erase a drawing for good, and return the channel and id of each message that shows it."""
    db.execute(drawings.update().where(drawings.c.id == drawing_id).values(hidden=True, **ERASED))
    query = select(showings.c.channel, showings.c.message_id)
    rows = db.execute(query.where(showings.c.drawing_id == drawing_id))
    return [(row.channel, row.message_id) for row in rows]


def _all(db: Connection, which: ColumnElement[bool]) -> list[Drawing]:
    return [Drawing(*row) for row in db.execute(_DRAWINGS.where(which))]

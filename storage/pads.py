"""Unsent drawings on the free canvas, where several workers may serve one."""

from sqlalchemy import Connection, select

from storage.tables import pads
from storage.upsert import put


def save(db: Connection, pad_id: str, player: str, page: int, lines: str, now: float) -> None:
    put(db, pads, {"id": pad_id}, player=player, page=page, lines=lines, touched_at=now)


def find(db: Connection, pad_id: str) -> tuple[int, str] | None:
    """Its page and its lines."""
    row = db.execute(select(pads.c.page, pads.c.lines).where(pads.c.id == pad_id)).first()
    return (row.page, row.lines) if row else None

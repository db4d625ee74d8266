"""Each person's one try at each day's word."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import Connection, select

from storage.members import not_banned
from storage.tables import dailies, drawings, members
from storage.upsert import insert_new


@dataclass(frozen=True)
class Attempt:
    passed: bool
    seconds: float | None
    """Until the hat knew it, if it was drawn on the canvas."""


@dataclass(frozen=True)
class Exhibit:
    drawing: str
    name: str
    attempt: Attempt


@dataclass(frozen=True)
class Streaks:
    current: int
    best: int


def claim(db: Connection, day: date, player: str, player_hash: str) -> bool:
    return insert_new(db, dailies, day=day, player=player, player_hash=player_hash)


def finish(db: Connection, day: date, player: str, attempt: Attempt, drawing: str) -> None:
    theirs = (dailies.c.day == day) & (dailies.c.player == player)
    db.execute(dailies.update().where(theirs).values(drawing=drawing, **vars(attempt)))


def attempt(db: Connection, day: date, player_hash: str) -> Attempt | None:
    query = select(dailies.c.passed, dailies.c.seconds).where(dailies.c.day == day)
    row = db.execute(query.where(dailies.c.player_hash == player_hash)).first()
    return Attempt(*row) if row else None


def streaks(db: Connection, player: str, today: date) -> Streaks:
    """Runs of days passed. The current one lives until today is over."""
    query = select(dailies.c.day).where(dailies.c.player == player, dailies.c.passed)
    runs: dict[date, int] = {}
    for day in db.scalars(query.order_by(dailies.c.day)):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    current = runs.get(today) or runs.get(today - timedelta(1), 0)
    return Streaks(current, max(runs.values(), default=0))


def gallery(db: Connection, chat_id: int, day: date, limit: int) -> list[Exhibit]:
    """The drawings that were entered from one chat, best first."""
    artist = (members.c.chat_id == drawings.c.chat_id) & (members.c.player == drawings.c.artist)
    rows = db.execute(
        select(drawings.c.id, members.c.name, dailies.c.passed, dailies.c.seconds)
        .join_from(dailies, drawings, drawings.c.id == dailies.c.drawing)
        .join(members, artist)
        .where(dailies.c.day == day, drawings.c.chat_id == chat_id)
        .where(drawings.c.keep_until.is_not(None), not_banned(chat_id, drawings.c.artist))
        .order_by(dailies.c.passed.desc(), dailies.c.seconds.nulls_last(), drawings.c.made_at)
        .limit(limit)
    )
    return [Exhibit(drawing, name, Attempt(*result)) for drawing, name, *result in rows]

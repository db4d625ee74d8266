"""Work that one worker leaves for whichever has a duty."""

from collections.abc import Collection
from dataclasses import dataclass, fields

from sqlalchemy import Connection, select

from storage.tables import errands
from storage.upsert import insert_new

_MOST_AT_ONCE = 100


@dataclass(frozen=True)
class Errand:
    id: int
    duty: str
    kind: str
    body: str
    tries: int
    """How often it has been taken, this time included."""


def add(db: Connection, key: str, duty: str, kind: str, body: str, now: float) -> None:
    """Unless one with that key has been left before."""
    insert_new(db, errands, key=key, duty=duty, kind=kind, body=body, left_at=now)


def take(db: Connection, duties: Collection[str], in_hand: Collection[int]) -> list[Errand]:
    """The unfinished ones that aren't in hand, oldest first."""
    waiting = db.scalars(select(errands.c.id).where(errands.c.duty.in_(duties)))
    if not (new := sorted(set(waiting).difference(in_hand))[:_MOST_AT_ONCE]):
        return []
    taken = errands.update().where(errands.c.id.in_(new)).values(tries=errands.c.tries + 1)
    rows = db.execute(taken.returning(*(errands.c[field.name] for field in fields(Errand))))
    return [Errand(*row) for row in sorted(rows)]


def finish(db: Connection, errand_id: int) -> None:
    """Only its key stays, so that it isn't left again."""
    db.execute(errands.update().where(errands.c.id == errand_id).values(duty=None, body=None))

"""Leaderboards and the House Cup. Banned players appear in neither."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, func, select

from storage.ledger import UNSORTED
from storage.members import not_banned
from storage.tables import members, standings

PLAYERS_COUNTED_A_HOUSE = 5


@dataclass(frozen=True)
class Placing:
    rank: int
    """Equal scores share one."""
    player: str
    name: str
    house: str | None
    points: int


def board(
    db: Connection, chat_id: int, week: date | None, limit: int | None = None
) -> list[Placing]:
    """One week's board, or with no week the all-time one."""
    query = select(members.c.player, members.c.name, members.c.house)
    points: ColumnElement[int] = members.c.points
    if week:
        sums = (
            select(standings.c.player, func.sum(standings.c.points).label("points"))
            .where(standings.c.chat_id == chat_id, standings.c.week == week)
            .group_by(standings.c.player)
            .subquery()
        )
        query, points = query.join(sums, sums.c.player == members.c.player), sums.c.points
    rows = db.execute(
        query.add_columns(points)
        .where(members.c.chat_id == chat_id, points > 0, not_banned(chat_id, members.c.player))
        .order_by(points.desc(), members.c.id)
        .limit(limit)
    )
    ranks: dict[int, int] = {}
    return [Placing(ranks.setdefault(row[-1], place), *row) for place, row in enumerate(rows, 1)]


def cup(db: Connection, chat_id: int, week: date) -> dict[str, int]:
    """The score of each house that has one."""
    rows = db.execute(
        select(standings.c.house, standings.c.points)
        .where(
            standings.c.chat_id == chat_id,
            standings.c.week == week,
            standings.c.house != UNSORTED,
            standings.c.points > 0,
            not_banned(chat_id, standings.c.player),
        )
        .order_by(standings.c.points.desc())
    )
    houses = defaultdict(list)
    for house, points in rows:
        houses[house].append(points)
    return {house: sum(points[:PLAYERS_COUNTED_A_HOUSE]) for house, points in houses.items()}

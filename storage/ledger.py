"""The ledger: a row for each award. Every change also recounts the sums that it touches."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, func, select

from storage.members import is_member
from storage.tables import awards, members, standings
from storage.upsert import insert_new

ROUNDS_COUNTED_A_DAY = 20
UNSORTED = ""


@dataclass(frozen=True)
class Award:
    key: str
    chat_id: int
    player: str
    mode: str
    round: str
    drawing: str | None
    points: int
    awarded_at: float
    day: date
    week: date


@dataclass(frozen=True)
class ScoredRound:
    round: str
    mode: str
    awarded_at: float
    points_by_name: Counter[str]


def add(db: Connection, award: Award) -> bool:
    """Credit a member of the chat and their present house, unless the key is already paid."""
    house = db.scalar(select(members.c.house).where(is_member(award.chat_id, award.player)))
    added = insert_new(db, awards, **asdict(award), house=house)
    if added:
        recount(db, award.chat_id, award.player, award.week)
    return added


def void_round(db: Connection, chat_id: int, round_id: str) -> int:
    return _void(db, chat_id, awards.c.round == round_id)


def void_drawing(db: Connection, chat_id: int, drawing: str) -> int:
    return _void(db, chat_id, awards.c.drawing == drawing)


def give_unsorted_points(db: Connection, chat_id: int, player: str, week: date, house: str) -> None:
    unsorted = _weeks_awards(chat_id, player, week) & awards.c.house.is_(None)
    db.execute(awards.update().where(unsorted).values(house=house))
    recount(db, chat_id, player, week)


def reset(db: Connection, chat_id: int) -> None:
    db.execute(awards.delete().where(awards.c.chat_id == chat_id))
    db.execute(standings.delete().where(standings.c.chat_id == chat_id))
    db.execute(members.update().where(members.c.chat_id == chat_id).values(points=0, rounds=0))


def latest_rounds(db: Connection, chat_id: int, count: int) -> list[ScoredRound]:
    rows = db.execute(
        select(awards.c.round, awards.c.mode, awards.c.awarded_at, awards.c.points, members.c.name)
        .join(
            members, (members.c.chat_id == awards.c.chat_id) & (members.c.player == awards.c.player)
        )
        .where(awards.c.chat_id == chat_id, ~awards.c.void)
        .order_by(awards.c.awarded_at.desc())
        .limit(count * 50)
    )
    rounds: dict[str, ScoredRound] = {}
    for round_id, mode, awarded_at, points, name in rows:
        scored = rounds.setdefault(round_id, ScoredRound(round_id, mode, awarded_at, Counter()))
        scored.points_by_name[name] += points
    return list(rounds.values())[:count]


def recount(db: Connection, chat_id: int, player: str, week: date) -> None:
    """Sum a player's best rounds of each day of a week, by the house that they were earned for."""
    rows = db.execute(select(awards).where(_weeks_awards(chat_id, player, week), ~awards.c.void))
    days: dict[date, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    # Of equal rounds the earlier counts, so that a recount moves no points between houses.
    # Asked to do this sorting, SQLite would walk all of the chat's awards in order of time.
    for row in sorted(rows, key=lambda row: (row.awarded_at, row.key)):
        days[row.day][row.round][row.house or UNSORTED] += row.points
    points: Counter[str] = Counter()
    rounds: Counter[str] = Counter()
    for day in days.values():
        for best in sorted(day.values(), key=Counter.total, reverse=True)[:ROUNDS_COUNTED_A_DAY]:
            points.update(best)
            rounds[next(iter(best))] += 1

    theirs = (standings.c.chat_id == chat_id) & (standings.c.player == player)
    db.execute(standings.delete().where(theirs, standings.c.week == week))
    for house in points:
        sums = {"house": house, "points": points[house], "rounds": rounds[house]}
        db.execute(standings.insert(), {"chat_id": chat_id, "week": week, "player": player, **sums})
    all_points, all_rounds = db.execute(
        select(func.sum(standings.c.points), func.sum(standings.c.rounds)).where(theirs)
    ).one()
    totals = {"points": all_points or 0, "rounds": all_rounds or 0}
    db.execute(members.update().where(is_member(chat_id, player)).values(totals))


def _void(db: Connection, chat_id: int, which: ColumnElement[bool]) -> int:
    """Return how many points were struck out."""
    rows = db.execute(
        select(awards.c.key, awards.c.chat_id, awards.c.player, awards.c.week, awards.c.points)
        # The chat is checked below, or SQLite would choose to search all of that chat's awards.
        .where(which, ~awards.c.void)
    )
    voided = [row for row in rows if row.chat_id == chat_id]
    db.execute(awards.update().where(awards.c.key.in_([r.key for r in voided])).values(void=True))
    for player, week in {(row.player, row.week) for row in voided}:
        recount(db, chat_id, player, week)
    return sum(row.points for row in voided)


def _weeks_awards(chat_id: int, player: str, week: date) -> ColumnElement[bool]:
    return (awards.c.player == player) & (awards.c.chat_id == chat_id) & (awards.c.week == week)

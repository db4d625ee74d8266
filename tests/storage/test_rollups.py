"""Whatever is done in whatever order, the boards equal a plain recount of the ledger."""

from collections import Counter
from uuid import uuid4

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from storage import boards, erasure, ledger, moving
from storage.tables import awards
from tests.storage.books import MONDAY, Books, week

CAP, TOP = 2, 2
"""Smaller than the game's, so that short histories reach them."""

chat = st.integers(0, 1)
player = st.sampled_from(["otter", "badger", "heron"])
round_number = st.integers(0, 4)
pay = st.tuples(
    st.just("pay"), chat, player, st.integers(0, 9), round_number, st.sampled_from([0, 0, 1, 7])
)
others = st.one_of(
    st.tuples(st.just("join"), chat, player, st.sampled_from(["Lions", "Owls"]), st.integers(0, 1)),
    st.tuples(st.just("void"), chat, round_number),
    st.tuples(st.just("forget"), chat, player),
    st.tuples(st.sampled_from(["reset", "move"]), chat),
)
steps = st.tuples(st.lists(pay, min_size=2, max_size=6), others)


def counted(db, chat_id):
    """The awards that count."""
    query = select(awards).where(awards.c.chat_id == chat_id, ~awards.c.void)
    rows = db.execute(query.order_by(awards.c.awarded_at)).all()
    kept = []
    for day in {(row.player, row.day) for row in rows}:
        theirs = [row for row in rows if (row.player, row.day) == day]
        best = dict(totals(theirs, "round").most_common(CAP))
        kept += [row for row in theirs if row.round in best]
    return kept


def totals(rows, column):
    sums = Counter()
    for row in rows:
        sums[getattr(row, column)] += row.points
    return sums


def check(books):
    rows = books.run(counted, books.id)
    assert books.board() == dict(+totals(rows, "player"))
    for number in (0, 1):
        weeks = [row for row in rows if row.week == week(number)]
        assert books.board(number) == dict(+totals(weeks, "player"))
        cup = Counter()
        for house in ("Lions", "Owls"):
            players = totals([row for row in weeks if row.house == house], "player")
            cup[house] = sum(points for _, points in players.most_common(TOP))
        assert books.cup(number) == dict(+cup)


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(history=st.lists(steps, min_size=3, max_size=6))
def test_the_boards_always_equal_the_ledger(database, monkeypatch, history):
    monkeypatch.setattr(ledger, "ROUNDS_COUNTED_A_DAY", CAP)
    monkeypatch.setattr(boards, "PLAYERS_COUNTED_A_HOUSE", TOP)
    refs = [uuid4().hex, uuid4().hex]
    for payments, other in history:
        for action, which, *details in [*payments, other]:
            books = Books(database, refs[which])
            match action, details:
                case "pay", [who, points, number, day]:
                    books.pay(who, points, round_id=f"round-{number}", day=day)
                case "join", _:
                    books.join(*details)
                case "void", [number]:
                    books.run(ledger.void_round, books.id, f"round-{number}")
                case "forget", [who]:
                    books.run(erasure.forget_player, who, MONDAY)
                case "reset", _:
                    books.run(ledger.reset, books.id)
                case "move", _:
                    books.run(moving.move_chat, "test", refs[which], refs[1 - which])
        for ref in refs:
            check(Books(database, ref))

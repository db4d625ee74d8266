"""SQLite counts its own steps, which shows a query that reads more as a chat's history grows."""

from contextlib import closing
from dataclasses import asdict

import pytest

from storage import Database, boards, ledger, tables
from tests.storage.books import Books, week

WORK = {
    "an award": lambda db, books: ledger.add(db, books.award("otter", 5)),
    "a void round": lambda db, books: ledger.void_round(db, books.id, "today"),
    "a void drawing": lambda db, books: ledger.void_drawing(db, books.id, "art"),
    "a house": lambda db, books: ledger.give_unsorted_points(
        db, books.id, "otter", week(0), "Owls"
    ),
    "the week's board": lambda db, books: boards.board(db, books.id, week(0), 10),
    "the all-time board": lambda db, books: boards.board(db, books.id, None, 10),
    "the Cup": lambda db, books: boards.cup(db, books.id, week(0)),
}
HISTORY = 2000


@pytest.mark.parametrize("name", WORK)
def test_earlier_weeks_awards_are_not_read(tmp_path, name):
    def count_steps(db, books):
        steps = []
        db.connection.set_progress_handler(lambda: steps.append(1), 1)
        WORK[name](db, books)
        return len(steps)

    with closing(Database(f"sqlite:///{tmp_path / 'game.sqlite'}")) as database:
        books = Books(database)
        history = [asdict(books.award("otter", 1, day=-7)) for _ in range(HISTORY)]
        books.run(lambda db: db.execute(tables.awards.insert(), history))
        books.pay("otter", 10, round_id="today", drawing="art")
        assert 0 < books.run(count_steps, books) < HISTORY

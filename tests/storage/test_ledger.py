import asyncio

import pytest

from storage import Database, boards, ledger, members
from tests.storage.books import Books, week


@pytest.fixture
def workers(database, new_url):
    """Connections of their own, as several processes would have."""
    workers = [Database(new_url) for _ in range(5)]
    yield workers
    for worker in workers:
        worker.close()


async def test_fifty_awards_at_once_give_exactly_fifty(books, workers):
    books.greet("otter")
    awards = [books.award("otter", 1, round_id="one") for _ in range(50)]
    paid = await asyncio.gather(*(workers[n % 5].run(ledger.add, a) for n, a in enumerate(awards)))
    assert all(paid)
    assert books.board() == books.board(0) == {"otter": 50}


async def test_a_key_is_paid_once_however_many_ask(books, workers):
    books.greet("otter")
    award = books.award("otter", 30)
    paid = await asyncio.gather(*(worker.run(ledger.add, award) for worker in workers * 4))
    assert paid.count(True) == 1
    assert books.board() == {"otter": 30}


def test_only_the_best_twenty_rounds_of_a_day_count(books):
    for points in range(1, 26):
        books.pay("otter", points)
    assert books.board() == {"otter": sum(range(6, 26))}
    books.pay("otter", 1, day=1)
    assert books.board(0) == {"otter": sum(range(6, 26)) + 1}
    assert books.run(members.find, books.id, "otter").rounds == 21


def test_a_rounds_awards_count_together(books):
    for _ in range(20):
        books.pay("otter", 10)
    books.pay("otter", 6, round_id="both")
    books.pay("otter", 6, round_id="both")
    assert books.board() == {"otter": 19 * 10 + 12}


def test_a_week_has_its_own_board(books):
    books.pay("otter", 10, day=6)
    books.pay("otter", 5, day=7)
    books.pay("badger", 7, day=7)
    assert books.board(0) == {"otter": 10}
    assert list(books.board(1).items()) == [("badger", 7), ("otter", 5)]
    assert list(books.board().items()) == [("otter", 15), ("badger", 7)]


def test_equal_scores_share_a_rank(books):
    for player, points in [("otter", 5), ("badger", 9), ("heron", 9), ("newt", 1), ("vole", 0)]:
        books.pay(player, points)
    placings = books.run(boards.board, books.id, week(0))
    assert [(p.rank, p.name) for p in placings] == [
        (1, "Badger"),
        (1, "Heron"),
        (3, "Otter"),
        (4, "Newt"),
    ]
    assert books.run(boards.board, books.id, None, 2) == placings[:2]


def test_voiding_a_round_lets_the_next_best_count(books):
    books.pay("otter", 100, round_id="cheated", key="paid")
    books.pay("badger", 40, round_id="cheated")
    for _ in range(20):
        books.pay("otter", 1)
    assert books.run(ledger.void_round, books.id, "cheated") == 140
    assert books.run(ledger.void_round, books.id, "cheated") == 0
    assert not books.pay("otter", 100, round_id="cheated", key="paid")
    assert books.board() == books.board(0) == {"otter": 20}


def test_voiding_a_drawing_spares_the_rest_of_its_round(books):
    books.pay("otter", 10, round_id="race", drawing="rude")
    books.pay("badger", 7, round_id="race", drawing="fine")
    assert books.run(ledger.void_drawing, books.id, "rude") == 10
    assert books.board() == {"badger": 7}


def test_one_chat_cannot_void_or_reset_another(books, database):
    other = Books(database, "other")
    books.pay("otter", 10, round_id="ours", drawing="art")
    other.pay("otter", 3)
    assert other.run(ledger.void_round, other.id, "ours") == 0
    assert other.run(ledger.void_drawing, other.id, "art") == 0
    other.run(ledger.reset, other.id)
    assert other.board() == other.board(0) == {}
    assert books.board() == books.board(0) == {"otter": 10}


def test_the_latest_rounds_come_first_without_the_void_ones(books):
    for round_id in ("first", "second", "third", "voided"):
        books.pay("otter", 4, round_id=round_id)
        books.pay("otter", 1, round_id=round_id)
        books.pay("badger", 2, round_id=round_id)
    books.run(ledger.void_round, books.id, "voided")
    latest = books.run(ledger.latest_rounds, books.id, 2)
    assert [scored.round for scored in latest] == ["third", "second"]
    assert latest[0].points_by_name == {"Otter": 5, "Badger": 2}

import math

from storage import matches
from tests.storage.books import NOON, Books


def test_a_slot_holds_one_game_until_it_is_over(books, database, run):
    assert books.start("first")
    assert not books.start("second")
    assert Books(database, "other").start("elsewhere")
    for ended in ("first", "second"):
        assert run(matches.in_slot, books.id, "general").id == ended
        run(matches.save, ended, "{}", wake_at=NOON, secret=None, over=True)
        assert run(matches.in_slot, books.id, "general") is None
        books.start("second")


def test_games_are_due_in_the_order_of_their_deadlines(books, run):
    for name, wait in (("later", 0.5), ("sooner", 0.25), ("far", 60)):
        books.start(name, name, wake_at=NOON + wait)
    assert run(matches.due, ["test"], NOON + 0.5) == ["sooner", "later"]
    assert run(matches.due, ["test"], math.inf) == ["sooner", "later", "far"]
    assert run(matches.due, [], math.inf) == []


def test_news_comes_out_in_order_and_goes_with_its_game(books, run):
    books.start("game")
    run(matches.enter, "otter", "game")
    for body in ("first", "second"):
        run(matches.add_news, "game", body)
    news_id, body = run(matches.oldest_news, "game")
    run(matches.remove_news, news_id)
    assert (body, run(matches.oldest_news, "game")[1]) == ("first", "second")
    assert run(matches.last_entered, "otter").id == "game"
    run(matches.remove, "game")
    assert run(matches.oldest_news, "game") is run(matches.last_entered, "otter") is None


def test_a_player_is_found_by_their_whole_key(books, database, run):
    books.start("ours", state='{"players": {"test:12": {}}}')
    Books(database, "other").start("theirs", state='{"players": {"test:12": {}, "test:1": {}}}')
    assert run(matches.naming, "test:1") == ["theirs"]
    assert run(matches.naming, "test:12", books.id) == ["ours"]
    assert run(matches.naming, "test:_") == []


def test_a_tip_off_lasts_as_long_as_its_secret(books, run):
    books.start("game", secret="cat")
    run(matches.tip_off, "otter", ["dog", "cat"])
    run(matches.tip_off, "badger", ["dog"])
    assert run(matches.was_tipped_off, "game", "otter")
    assert not run(matches.was_tipped_off, "game", "badger")
    run(matches.save, "game", "{}", wake_at=NOON, secret="dog", over=False)
    assert not run(matches.was_tipped_off, "game", "otter")

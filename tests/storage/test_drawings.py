from datetime import timedelta

from storage import dailies, drawings, fingerprints
from storage.dailies import Attempt, Streaks
from storage.drawings import Drawing
from tests.storage.books import DAY, MONDAY, NOON, Books


def art(books, name, artist="otter"):
    return Drawing(name, books.id, artist, NOON, "game", "cat", "lines", b"\x00png\xff")


def enter_daily(books, player, attempt, day=MONDAY):
    books.greet(player)
    books.run(drawings.save, art(books, player, player))
    assert books.run(dailies.claim, day, player, f"hash of {player}")
    books.run(dailies.finish, day, player, attempt, player)
    books.run(drawings.keep, player, NOON + DAY)


def test_art_goes_with_its_game_unless_it_is_kept(books, run):
    for name in ("plain", "kept"):
        run(drawings.save, art(books, name))
    run(drawings.keep, "kept", NOON + DAY)
    run(drawings.erase_art, "game")
    assert set(run(drawings.of_match, "game")) == {
        Drawing("plain", books.id, "otter", NOON, "game"),
        art(books, "kept"),
    }


def test_a_drawing_that_was_taken_down_stays_erased(books, run):
    run(drawings.save, art(books, "rude"))
    run(drawings.record_showing, ["unknown", "rude"], "general", "7")
    assert run(drawings.shown_in, books.id, "general", "7") == {2: "rude"}
    assert [run(drawings.report, "rude", who) for who in ("newt", "newt", "vole")] == [1, 1, 2]
    assert run(drawings.hide, "rude") == [("general", "7")]
    run(drawings.save, art(books, "rude"))
    [stored] = run(drawings.of_match, "game")
    assert stored == Drawing("rude", books.id, "otter", NOON, "game", hidden=True)


def test_chats_may_have_messages_with_the_same_id(books, database, run):
    other = Books(database, "other")
    for chat, name in ((books, "ours"), (other, "theirs")):
        run(drawings.save, art(chat, name))
        run(drawings.record_showing, [name], "", "7")
    run(drawings.forget_showing, other.id, "", "7")
    assert run(drawings.shown_in, books.id, "", "7") == {1: "ours"}
    assert run(drawings.shown_in, other.id, "", "7") == {}


def test_only_new_pictures_push_old_fingerprints_out(books, run):
    def add(db, marks):
        for mark in marks:
            fingerprints.add(db, books.id, "cat", mark)

    run(fingerprints.add, books.id, "dog", b"dog")
    run(add, [b"first", *[b"again"] * 201])
    assert sorted(run(fingerprints.of_words, books.id, ["cat"])) == [b"again", b"first"]
    run(add, [bytes([number]) for number in range(199)])
    kept = run(fingerprints.of_words, books.id, ["cat", "dog"])
    assert len(kept) == 201
    assert b"dog" in kept and b"again" in kept and b"first" not in kept


def test_a_gallery_shows_its_own_chats_decent_drawings_best_first(books, database, run):
    enter_daily(books, "failed", Attempt(False, None))
    enter_daily(books, "paper", Attempt(True, None))
    enter_daily(books, "slow", Attempt(True, 9.0))
    enter_daily(books, "quick", Attempt(True, 2.0))
    enter_daily(Books(database, "other"), "stranger", Attempt(True, 1.0))
    enter_daily(books, "troll", Attempt(True, 1.0))
    books.ban("troll")
    run(drawings.save, art(books, "rude", "rude"))
    run(drawings.hide, "rude")
    enter_daily(books, "rude", Attempt(True, 1.0))
    gallery = run(dailies.gallery, books.id, MONDAY, 12)
    assert [exhibit.name for exhibit in gallery] == ["Quick", "Slow", "Paper", "Failed"]


def test_a_streak_lives_until_a_whole_day_is_missed(books, run):
    for day, passed in enumerate([True, True, True, False, True, True]):
        enter_daily(books, "otter", Attempt(passed, None), MONDAY + timedelta(day))
    streaks = [run(dailies.streaks, "otter", MONDAY + timedelta(day)) for day in (5, 6, 7)]
    assert streaks == [Streaks(2, 3), Streaks(2, 3), Streaks(0, 3)]

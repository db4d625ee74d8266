import sqlite3
from contextlib import closing
from datetime import timedelta

from storage import Database, chats, dailies, drawings, matches, members
from storage.dailies import Attempt
from storage.drawings import Drawing
from storage.erasure import forget_player, sweep
from tests.storage.books import DAY, MONDAY, NOON, Books, everything

LEAVER = "test:leaver"


def live_a_full_life(database, player, player_hash):
    """Leave a mark in every table that can hold one."""
    run, group = database.run_now, Books(database)
    direct = Books(database, f"direct {player}", direct_with=player)
    run(chats.save_own_words, direct.id, [f"{player}'s word"])
    group.start("game", secret="cat")
    run(drawings.save, Drawing("by another", group.id, "test:other", NOON))
    for chat in (group, direct):
        art = f"drawing-{direct.id}-{chat.id}"
        chat.join(player, "Ravenclaw")
        chat.pay(player, 10)
        run(drawings.save, Drawing(art, chat.id, player, NOON, "game", "cat", f"{player}'s lines"))
        run(drawings.record_showing, [art], "general", "1")
    for day in (MONDAY - timedelta(1), MONDAY):
        run(dailies.claim, day, player, player_hash)
        run(dailies.finish, day, player, Attempt(True, 4.5), art)
    run(drawings.report, "by another", player)
    run(matches.enter, player, "game")
    run(matches.tip_off, player, ["cat"])
    run(members.ban, group.id, player, player_hash)
    return group


def test_a_forgotten_player_leaves_only_keyed_hashes(database, run):
    group = live_a_full_life(database, "test:stayer", "other-hash")
    before = run(everything)
    live_a_full_life(database, LEAVER, "keyed")
    run(forget_player, LEAVER, MONDAY)

    after = run(everything)
    left = {name: [row for row in rows if row not in before[name]] for name, rows in after.items()}
    [reportable], [(shown, *_)] = left.pop("drawings"), left.pop("showings")
    assert reportable == (shown, group.id, "game", "", None, None, None, False, NOON, None)
    assert {name: rows for name, rows in left.items() if rows} == {
        "bans": [(group.id, "keyed", None)],
        "dailies": [(MONDAY, "keyed", None, False, None, None)],
    }
    assert all(row in after[name] for name, rows in before.items() for row in rows)


def test_being_forgotten_ends_no_ban_and_gives_no_second_daily(database, run):
    group = live_a_full_life(database, LEAVER, "keyed")
    group.pay("otter", 3)
    run(forget_player, LEAVER, MONDAY)
    assert run(members.is_banned, group.id, "keyed")
    assert not run(dailies.claim, MONDAY, LEAVER, "keyed")
    assert group.board() == {"otter": 3}

    run(sweep, NOON)
    assert run(dailies.attempt, MONDAY, "keyed")
    run(sweep, NOON + DAY)
    run(members.lift_ban, group.id, None)
    assert "keyed" not in repr(run(everything))


def test_nothing_stays_in_sqlites_files_while_the_game_runs_on(tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.glob("game.sqlite*")).lower()

    with closing(Database(f"sqlite:///{tmp_path / 'game.sqlite'}")) as database:
        live_a_full_life(database, LEAVER, "keyed")
        assert b"leaver" in on_disk()
        database.run_now(forget_player, LEAVER, MONDAY)
        assert b"leaver" not in on_disk()


def test_a_player_is_forgotten_even_while_a_backup_reads(tmp_path):
    file = tmp_path / "game.sqlite"
    with closing(Database(f"sqlite:///{file}")) as database, closing(sqlite3.connect(file)) as copy:
        live_a_full_life(database, LEAVER, "keyed")
        copy.execute("BEGIN")
        copy.execute("SELECT * FROM members").fetchall()
        database.run_now(forget_player, LEAVER, MONDAY)
        assert "leaver" not in repr(database.run_now(everything))


def test_sweeping_erases_art_when_its_time_is_up(books, run):
    def art_at(now):
        run(sweep, now)
        found = run(drawings.find, ["in play", "orphan", "kept"])
        return {name: bool(d.lines or d.picture or d.word) for name, d in found.items()}

    books.start("live", wake_at=NOON + DAY)
    run(drawings.save, Drawing("in play", books.id, "otter", NOON, "live", "cat", "lines"))
    run(drawings.save, Drawing("orphan", books.id, "otter", NOON, "gone", picture=b"png"))
    run(drawings.save, Drawing("kept", books.id, "otter", NOON, "gone", "cat", "lines"))
    run(drawings.keep, "kept", NOON + DAY)
    assert art_at(NOON) == {"in play": True, "orphan": False, "kept": True}
    assert art_at(NOON + 2 * DAY) == {"in play": True, "orphan": False, "kept": False}
    assert art_at(NOON + 4 * DAY) == {"in play": False, "orphan": False, "kept": False}
    assert run(matches.find, "live") is None
    assert art_at(NOON + 31 * DAY) == {}


def test_sweeping_spares_points_and_streaks(books, run):
    books.pay("otter", 10)
    run(dailies.claim, MONDAY, "otter", "keyed")
    run(dailies.finish, MONDAY, "otter", Attempt(True, None), "art")
    before = run(everything)
    run(sweep, NOON + 400 * DAY)
    assert run(everything) == before

import sqlite3
import stat
from contextlib import closing

import pytest
from sqlalchemy import inspect

from storage import Database, StorageError, backups, copying, tables, values
from storage.migrate import LATEST, migrate
from storage.restoring import restore
from tests.storage.books import DAY, MONDAY, NOON, Books, everything

SAMPLES = {str: "grüß 🎩", int: 1, float: NOON + 0.125, bool: True, bytes: b"\x00\xff"}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "back ups 100%?"


def fill(db):
    """One row in every table that is backed up, with a value in every column."""

    def sample(column):
        if isinstance(column.type, tables.JSON):
            return {"words": ["ünï", None]}
        return SAMPLES.get(column.type.python_type, MONDAY)

    for table in tables.metadata.sorted_tables:
        if table.name != "bundles" and inspect(db).has_table(table.name):
            db.execute(table.insert().values({column: sample(column) for column in table.c}))


def contents(address):
    with copying.reading(address) as db:
        return everything(db)


def in_file(file):
    return contents(copying.sqlite_address(file))


@pytest.fixture
def backup(database_url, tmp_path):
    with copying.connected(database_url) as db, db.begin():
        fill(db)
    backups.back_up(database_url, tmp_path / "backup.sqlite")
    return tmp_path / "backup.sqlite"


@pytest.fixture
def new_url(new_url):
    """Not the file that `backup` is made from."""
    return new_url.replace("game.sqlite", "live.sqlite")


@pytest.fixture
def old_url(new_url):
    with copying.connected(new_url) as db, db.begin():
        migrate(db, "0001")
        fill(db)
    return new_url


def test_a_backup_holds_all_that_is_committed_and_does_not_wait_for_the_rest(run, new_url, folder):
    def in_the_middle_of_a_move(db):
        values.write(db, "half", "done")
        backups.back_up(new_url, folder / "copy")

    run(fill)
    before = run(everything)
    run(in_the_middle_of_a_move)
    assert in_file(folder / "copy") == before
    assert [stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()] == [0o600]


def test_there_is_nothing_to_back_up_before_the_first_start(new_url, folder, tmp_path):
    with pytest.raises(StorageError, match="no game to back up"):
        backups.back_up(new_url, folder / "copy")
    assert not list(tmp_path.iterdir())


def test_a_restore_keeps_what_it_replaces_and_so_can_be_undone(database, new_url, backup, folder):
    Books(database).pay("otter", 10)
    database.close()
    before = contents(new_url)
    kept = restore(new_url, backup, folder)
    assert contents(new_url) == in_file(backup)
    kept_next = restore(new_url, kept, folder)
    assert contents(new_url) == in_file(kept) == before
    assert in_file(kept_next) == in_file(backup)
    assert set(folder.iterdir()) == {kept, kept_next}


def test_a_sqlite_game_goes_on_in_a_new_database_of_either_kind(new_url, backup, folder):
    assert restore(new_url, backup, folder) is None
    assert contents(new_url) == in_file(backup)
    with closing(Database(new_url)) as database:
        books = Books(database, "another")
        books.pay("otter", 10)
        assert (books.id, books.board()) == (2, {"otter": 10})


def test_a_restore_under_a_running_game_is_refused(books, new_url, backup, folder):
    books.pay("otter", 10)
    with pytest.raises(StorageError, match="stop the game"):
        restore(new_url, backup, folder)
    books.pay("otter", 5)
    assert books.board() == {"otter": 15}
    assert not list(folder.iterdir())


def edited(statement):
    def spoil(file):
        with closing(sqlite3.connect(file)) as db:
            db.executescript(statement)

    return spoil


def scribble(file):
    whole = file.read_bytes()
    file.write_bytes(whole[:-4096] + b"\x55" * 4096)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (edited("UPDATE alembic_version SET version_num = '9999'"), "newer Doodlehat"),
        (edited("DROP TABLE awards"), "no such table"),
        (edited("DELETE FROM chats"), "rows are missing"),
        (edited("UPDATE chats SET settings = '{oops'"), "value in chats is damaged"),
        (scribble, "damaged|malformed"),
        (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "malformed"),
        (lambda file: file.write_text("Buy more ink.\n" * 100), "not a database"),
        (lambda file: file.write_bytes(b""), "holds no game"),
    ],
)
def test_a_newer_or_damaged_backup_is_refused_untouched(
    database_url, backup, folder, spoil, complaint
):
    spoil(backup)
    before = contents(database_url), backup.read_bytes()
    with pytest.raises(StorageError, match=complaint):
        restore(database_url, backup, folder)
    assert (contents(database_url), backup.read_bytes()) == before
    assert not list(folder.iterdir())


@pytest.mark.parametrize("start", [0, 100, 8192])
def test_a_damaged_database_is_replaced_and_kept(database_url, backup, folder, start):
    file = copying.sqlite_file(database_url)
    damaged = file.read_bytes()[:start].ljust(file.stat().st_size, b"\x55")
    file.write_bytes(damaged)
    with pytest.raises(StorageError):
        backups.back_up(database_url, folder / "copy")
    kept = restore(database_url, backup, folder)
    assert contents(database_url) == in_file(backup)
    assert kept.read_bytes()[100:] == damaged[100:]
    assert list(folder.iterdir()) == [kept]


def test_rows_that_postgres_refuses_replace_nothing(postgres_url, backup, folder):
    restore(postgres_url, backup, folder)
    before = contents(postgres_url)
    edited("UPDATE standings SET points = 1e12")(backup)
    with pytest.raises(StorageError, match=r"out of range.*nothing was replaced"):
        restore(postgres_url, backup, folder)
    assert contents(postgres_url) == before


def test_an_upgrade_keeps_every_row_and_is_backed_up_first(old_url, folder, backup):
    with copying.reading(old_url) as db:
        old = inspect(db).get_table_names()
    expected = {name: rows if name in old else [] for name, rows in in_file(backup).items()}
    backups.open_database(old_url, folder, NOON).close()
    assert (backups.stored_revision(old_url), contents(old_url)) == (LATEST, expected)

    backups.open_database(old_url, folder, NOON + DAY).close()
    [automatic] = folder.iterdir()
    restore(old_url, backup, folder)
    restore(old_url, automatic, folder)
    assert contents(old_url) == expected
    assert backups.stored_revision(copying.sqlite_address(automatic)) == "0001"


def test_there_is_no_upgrade_without_its_backup(old_url, folder):
    folder.touch()
    with pytest.raises(StorageError, match="can't be backed up"):
        backups.open_database(old_url, folder, NOON)
    assert backups.stored_revision(old_url) == "0001"


def test_only_automatic_backups_expire(old_url, folder):
    backups.open_database(old_url, folder, NOON).close()
    [automatic] = folder.iterdir()
    backups.back_up(old_url, backups.unused_name(folder, "doodlehat"))
    restore(old_url, automatic, folder)
    backups.expire(folder, NOON + 6 * DAY)
    assert automatic.exists()
    backups.expire(folder, NOON + 7 * DAY)
    assert not automatic.exists()
    backups.expire(folder, NOON + 9000 * DAY)
    assert len(list(folder.iterdir())) == 2

"""Puts a backup in a database's place, and keeps what was there."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select, text
from sqlalchemy.exc import OperationalError

from storage import copying, tables
from storage.backups import unused_name
from storage.database import IN_USE
from storage.errors import NewerSchemaError, StorageError, explained
from storage.migrate import migrate, revision_of

_RUNNING = "The database is in use, so stop the game and then restore again."
_PATIENCE_SECONDS = 1


def restore(address: str, backup: Path, folder: Path) -> Path | None:
    """Return the file in the folder that holds what was replaced, if anything was."""
    if not backup.is_file():
        raise StorageError(f"There is no file at {backup}.")
    with explained("The backup can't be restored ({reason}), and nothing was replaced."):
        folder.mkdir(parents=True, exist_ok=True)
        kept = unused_name(folder, "before-restore")
        with TemporaryDirectory(dir=folder, prefix="restoring-") as work:
            ready = Path(work) / "ready.sqlite"
            _prepare(backup, ready)
            if file := copying.sqlite_file(address):
                _replace_file(file, ready, kept)
            else:
                with copying.connected(address) as db, db.begin():
                    _replace_rows(db, ready, kept)
    return kept if kept.exists() else None


def _prepare(backup: Path, ready: Path) -> None:
    """Check a copy of the backup, and bring that up to date."""
    with explained(f"{backup} can't be read as a backup ({{reason}}), so try another."):
        with closing(sqlite3.connect(f"{backup.absolute().as_uri()}?mode=ro", uri=True)) as source:
            copying.copy_pages(source, ready)
        with copying.connected(copying.sqlite_address(ready)) as db, db.begin():
            copying.check_pages(db)
            try:
                if not revision_of(db):
                    raise sqlite3.DatabaseError("it holds no game")
            except NewerSchemaError:
                raise StorageError(
                    f"{backup} was written by a newer Doodlehat, so upgrade this one."
                ) from None
            migrate(db)
            _check_rows(db)


def _check_rows(db: Connection) -> None:
    """Read every row, so that a bad one fails here and not in the middle of a game."""
    for table in tables.metadata.sorted_tables:
        try:
            for _ in db.execute(select(table)):
                pass
        except (TypeError, ValueError):
            raise sqlite3.DatabaseError(f"a value in {table.name} is damaged") from None
    if db.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise sqlite3.DatabaseError("some of its rows are missing")


def _replace_file(file: Path, ready: Path, kept: Path) -> None:
    file.touch(0o600)
    try:
        _overwrite(file, ready, kept)
    except sqlite3.DatabaseError as error:
        code = error.sqlite_errorcode & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            raise StorageError(_RUNNING) from None
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        _set_aside(file, kept)
        file.touch(0o600)
        _overwrite(file, ready, kept)


def _overwrite(file: Path, ready: Path, kept: Path) -> None:
    with closing(sqlite3.connect(file, _PATIENCE_SECONDS)) as live:
        # This fails while a game has the file open, however idle, and then keeps any game out.
        live.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        if live.execute("SELECT 1 FROM sqlite_master").fetchall():
            with copying.new_file(kept) as partial:
                copying.copy_pages(live, partial)
        with closing(sqlite3.connect(ready)) as source:
            source.backup(live)


def _set_aside(file: Path, kept: Path) -> None:
    """Move a file that SQLite can't copy, with its log, since something may yet be saved."""
    for suffix in ("-wal", ""):
        if (part := Path(f"{file}{suffix}")).exists():
            shutil.move(part, f"{kept}{suffix}")


def _replace_rows(db: Connection, ready: Path, kept: Path) -> None:
    db.execute(text(f"SET LOCAL lock_timeout = '{_PATIENCE_SECONDS}s'"))
    try:
        db.execute(text(f"SELECT pg_advisory_xact_lock({IN_USE})"))
    except OperationalError:
        raise StorageError(_RUNNING) from None
    try:
        if revision_of(db):
            with copying.new_file(kept) as partial:
                copying.copy_to_file(db, partial)
    except NewerSchemaError:
        raise StorageError(
            "The database was written by a newer Doodlehat, so restore into an empty one."
        ) from None
    migrate(db)
    db.execute(text(f"TRUNCATE {', '.join(tables.metadata.tables)}"))
    with copying.reading(copying.sqlite_address(ready)) as source:
        copying.copy_rows(source, db, tables.metadata)
    for table in tables.metadata.sorted_tables:
        # Rows that bring their own ids don't move the counter that hands out the next.
        if (serial := table.autoincrement_column) is not None:
            counter = func.pg_get_serial_sequence(table.name, serial.name)
            highest = func.greatest(func.max(serial), func.nextval(counter))
            db.execute(select(func.setval(counter, highest)))

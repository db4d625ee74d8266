"""Reads a database that a game may be using, and copies it into one SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, NullPool, Table, create_engine, select

from storage.database import engine_for
from storage.migrate import migrate, revision_of

_BATCH_ROWS = 1000
_LEFT_OUT = ("alembic_version", "bundles")
"""With the models in it, restoring a backup would undo every retraining since."""


def sqlite_file(address: str) -> Path | None:
    url = engine_for(address).url
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def sqlite_address(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


@contextmanager
def connected(address: str) -> Iterator[Connection]:
    engine = engine_for(address)
    try:
        with engine.connect() as db:
            yield db
    finally:
        engine.dispose()


@contextmanager
def reading(address: str) -> Iterator[Connection]:
    """A connection that keeps no game waiting. A SQLite file that is missing reads as empty."""
    if file := sqlite_file(address):
        url = URL.create("sqlite", database=str(file) if file.exists() else ":memory:")
        with create_engine(url, poolclass=NullPool).connect() as db:
            yield db
    else:
        with connected(address) as db:
            yield db.execution_options(isolation_level="REPEATABLE READ")


def check_pages(db: Connection) -> None:
    """Raise if a SQLite file is damaged. PostgreSQL looks after its own."""
    if (
        db.dialect.name == "sqlite"
        and db.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok"
    ):
        raise sqlite3.DatabaseError("the file is damaged")


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """Yield a file to fill, which only its owner can read, and which gets its name once whole."""
    partial = file.with_name(f"{file.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(0o600)
    try:
        yield partial
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def copy_to_file(source: Connection, file: Path) -> None:
    """Copy one moment of the database, in the schema that it has."""
    if isinstance(driver := source.connection.driver_connection, sqlite3.Connection):
        copy_pages(driver, file)
        return
    revision = revision_of(source)
    assert revision
    with connected(sqlite_address(file)) as target, target.begin():
        migrate(target, revision)
        schema = MetaData()
        schema.reflect(target, only=lambda name, _: name not in _LEFT_OUT)
        copy_rows(source, target, schema)
    with closing(sqlite3.connect(file)) as copy:
        _make_one_file(copy)


def copy_pages(source: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as copy:
        source.backup(copy)
        _make_one_file(copy)


def copy_rows(source: Connection, target: Connection, schema: MetaData) -> None:
    """Fill the target's tables, which `schema` describes, from those of the same names."""
    originals = MetaData()
    for table in schema.sorted_tables:
        query = select(Table(table.name, originals, autoload_with=source))
        rows = source.execute(query.execution_options(yield_per=_BATCH_ROWS))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])


def _make_one_file(copy: sqlite3.Connection) -> None:
    """With a write-ahead log, even reading it would need a folder that can be written to."""
    copy.execute("PRAGMA journal_mode=DELETE")

"""Opens SQLite or PostgreSQL, and runs transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from storage.errors import UNOPENED, StorageError, explained
from storage.migrate import migrate

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

IN_USE = "hashtext('doodlehat ' || current_schema())"
"""The key of a PostgreSQL lock that every connection shares, and that a restore needs alone."""

_SCRUB = "scrub"
_PATIENCE = "busy_timeout=30000"
_PRAGMAS = (
    _PATIENCE,
    "journal_mode=WAL",
    "synchronous=NORMAL",
    "foreign_keys=ON",
    "secure_delete=ON",
)


class Database:
    """Transactions run one at a time, in the order asked, so none ever waits for a lock."""

    def __init__(self, url: str) -> None:
        self._engine = engine_for(url)
        self._thread = ThreadPoolExecutor(1, "database")
        self.depth = 0
        """How many transactions are waiting or running."""
        try:
            with explained(UNOPENED):
                self.run_now(migrate)
        except StorageError:
            self.close()
            raise

    async def run(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Call `work` in one transaction, which an exception rolls back."""
        call = partial(self.run_now, work, *args, **kwargs)
        self.depth += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, call)
        finally:
            self.depth -= 1

    def run_now(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        with self._engine.connect() as db:
            with db.begin():
                result = work(db, *args, **kwargs)
            if db.info.pop(_SCRUB, False):
                _empty_log(db)
            return result

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()


def scrub_afterwards(db: Connection) -> None:
    """Once this transaction ends, leave nothing of what it deleted in SQLite's files."""
    db.info[_SCRUB] = db.dialect.name == "sqlite"


def _empty_log(db: Connection) -> None:
    """If a backup is reading the file just now, this gives up at once, and the next one does it."""
    cursor = db.connection.cursor()
    for pragma in ("busy_timeout=0", "wal_checkpoint(TRUNCATE)", _PATIENCE):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def engine_for(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg", query={"connect_timeout": "10", **url.query})
        try:
            engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)
        except ImportError:
            raise StorageError('To use PostgreSQL, run `pip install "psycopg[binary]"`.') from None
        event.listen(engine, "connect", _mark_in_use)
        return engine
    if not url or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("Set DOODLEHAT_DATABASE_URL to sqlite:///FILE or postgresql://ADDRESS.")
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _prepare_sqlite)
    # Left to itself, the driver begins only at the first write, after the reads that led to it.
    event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def _mark_in_use(connection: DBAPIConnection, _: object) -> None:
    connection.cursor().execute(f"SELECT pg_advisory_lock_shared({IN_USE})")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")

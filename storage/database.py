"""Opens SQLite or PostgreSQL, and runs transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from storage.errors import UNOPENED, StorageError, explained
from storage.migrate import migrate
from storage.retrying import Retries

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

IN_USE = "hashtext('doodlehat ' || current_schema())"
"""The key of a PostgreSQL lock that every connection shares, and that a restore needs alone."""

SILENCE_SECONDS = 30
"""How long PostgreSQL lets a worker that has frozen, or been cut off, keep its locks."""

_STARTING = "hashtext('doodlehat starting ' || current_schema())"
_NETWORK = {"connect_timeout": "10", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
_HAS_WRITTEN = text("SELECT pg_current_xact_id_if_assigned()")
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
    """Transactions run one at a time, in the order asked, so none ever waits for a lock.

    PostgreSQL makes it seem so between workers too, by failing one of two that cross. That one is
    run again, so a transaction must change nothing outside the database.
    """

    def __init__(self, url: str) -> None:
        self._engine = engine_for(url)
        self._thread = ThreadPoolExecutor(1, "database")
        self.shared = self._engine.dialect.name == "postgresql"
        """Other workers may be using it."""
        self._retries: Retries | None = None
        self.depth = 0
        """How many transactions are waiting or running."""
        if self.shared:
            event.listen(self._engine, "connect", _prepare_postgres)
        try:
            with explained(UNOPENED):
                self.run_now(migrate)
        except StorageError:
            self.close()
            raise
        self._retries = Retries() if self.shared else None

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

    async def insist(
        self,
        work: Callable[Concatenate[Connection, Arguments], None],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        """Run work that is safe to repeat, even if its commit got no answer."""
        try:
            await self.run(work, *args, **kwargs)
        except OperationalError:
            await self.run(work, *args, **kwargs)

    def run_now(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        tries = 0
        while True:
            tries, committing = tries + 1, False
            try:
                with self._engine.connect() as db:
                    with db.begin():
                        result = work(db, *args, **kwargs)
                        committing = not self.shared or bool(db.scalar(_HAS_WRITTEN))
                    if db.info.pop(_SCRUB, False):
                        _empty_log(db)
            except DBAPIError as error:
                if not self._retries or not self._retries.wait(error, tries, committing=committing):
                    raise
            else:
                if self._retries:
                    self._retries.succeeded()
                return result

    def connect_arguments(self) -> dict[str, Any]:
        """For a connection of the driver's own."""
        return dict(self._engine.dialect.create_connect_args(self._engine.url)[1])

    def close(self) -> None:
        if self._retries:
            self._retries.close()
        self._thread.shutdown()
        self._engine.dispose()


@contextmanager
def starting_alone(address: str) -> Iterator[None]:
    """Workers that start together take turns, so that one makes or upgrades the tables."""
    engine = engine_for(address)
    try:
        with ExitStack() as held:
            if engine.dialect.name == "postgresql":
                with explained(UNOPENED):
                    db = held.enter_context(engine.connect())
                    db.execute(text(f"SELECT pg_advisory_lock({_STARTING})"))
                    db.commit()
            yield
    finally:
        engine.dispose()


def own_host(db: Connection) -> str | None:
    """This machine's address as PostgreSQL sees it, unless they talk through a socket file."""
    host: str | None = db.scalar(text("SELECT host(inet_client_addr())"))
    return host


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
        url = url.set(drivername="postgresql+psycopg", query={**_NETWORK, **url.query})
        try:
            engine = create_engine(url, hide_parameters=True)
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


def _prepare_postgres(connection: DBAPIConnection, _: object) -> None:
    connection.cursor().execute(
        "SET default_transaction_isolation = serializable; "
        f"SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'"
    )
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")

"""Opens SQLite or PostgreSQL, and runs transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from storage.migrate import NewerSchemaError, migrate

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class StorageError(Exception):
    """The database can't be used. The message tells the operator what to do."""


class Database:
    """Transactions run one at a time, in the order asked, so none ever waits for a lock."""

    def __init__(self, url: str) -> None:
        self._engine = _engine_for(url)
        self._thread = ThreadPoolExecutor(1, "database")
        try:
            self.run_now(migrate)
        except NewerSchemaError:
            self.close()
            raise StorageError(
                "The database was written by a newer Doodlehat, so upgrade this one."
            ) from None
        except DBAPIError as error:
            self.close()
            reason = str(error.orig).splitlines()[0].rstrip(".")
            raise StorageError(
                f"The database can't be opened ({reason}), so check DOODLEHAT_HOME and "
                "DOODLEHAT_DATABASE_URL."
            ) from None

    async def run(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Call `work` in one transaction, which an exception rolls back."""
        call = partial(self.run_now, work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)

    def run_now(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        with self._engine.begin() as db:
            return work(db, *args, **kwargs)

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()


def _engine_for(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
        try:
            return create_engine(url, hide_parameters=True, pool_pre_ping=True)
        except ImportError:
            raise StorageError('To use PostgreSQL, run: pip install ".[postgres]"') from None
    if not url or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("Set DOODLEHAT_DATABASE_URL to sqlite:///FILE or postgresql://ADDRESS.")
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 30})
    event.listen(engine, "connect", _prepare_sqlite)
    # Left to itself, the driver begins only at the first write, after the reads that led to it.
    event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")

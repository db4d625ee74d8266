"""What stops a database from being used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

UNOPENED = (
    "The database can't be opened ({reason}), so check DOODLEHAT_HOME and DOODLEHAT_DATABASE_URL."
)


class StorageError(Exception):
    """The database can't be used. The message tells the operator what to do."""


class NewerSchemaError(StorageError):
    """The database has had a migration that this version doesn't know."""


@contextmanager
def explained(sentence: str) -> Iterator[None]:
    """Turn a failure of the database or the disk into this sentence, with its `{reason}`."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        reason = str(cause).partition("\n")[0].rstrip(".")
        raise StorageError(sentence.replace("{reason}", reason)) from None

"""Tables and queries. Each query takes a connection, so that several can share a transaction."""

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError as OutageError

from storage.database import Database
from storage.errors import StorageError

__all__ = ["Connection", "Database", "OutageError", "StorageError"]

"""Inserts that expect a row with the same key, which SQLAlchemy spells for each database."""

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def insert_new(db: Connection, table: Table, **row: object) -> bool:
    """Insert a row unless its key is taken, and say whether it went in."""
    statement = _insert(db, table).on_conflict_do_nothing().returning(*table.primary_key)
    return db.execute(statement, row).first() is not None


def put(db: Connection, table: Table, key: dict[str, object], **changes: object) -> None:
    """Insert a row, or change the one that has its key."""
    statement = _insert(db, table)
    new = {name: statement.excluded[name] for name in changes}
    db.execute(statement.on_conflict_do_update(index_elements=list(key), set_=new), key | changes)


def _insert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)

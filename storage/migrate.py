"""Brings a database up to this version's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

MIGRATIONS = Path(__file__).parent / "migrations"


class NewerSchemaError(Exception):
    """The database has had a migration that this version doesn't know."""


def migrate(db: Connection) -> None:
    known = sorted(file.name[:4] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    current = None
    if inspect(db).has_table("alembic_version"):
        current = db.scalar(text("SELECT version_num FROM alembic_version"))
    if current == known[-1]:
        return
    if current and current not in known:
        raise NewerSchemaError

    # Alembic is slow to import, and most starts don't need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")

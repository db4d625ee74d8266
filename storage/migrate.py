"""Brings a database up to this version's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from storage.errors import NewerSchemaError

MIGRATIONS = Path(__file__).parent / "migrations"
REVISIONS = sorted(file.name[:4] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))
LATEST = REVISIONS[-1]


def revision_of(db: Connection) -> str | None:
    """The last migration that the database has had, if this version knows it."""
    if not inspect(db).has_table("alembic_version"):
        return None
    revision: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in REVISIONS:
        raise NewerSchemaError(
            "The database was written by a newer Doodlehat, so upgrade this one."
        )
    return revision


def migrate(db: Connection, revision: str = LATEST) -> None:
    if revision_of(db) == revision:
        return

    # Alembic is slow to import, and most starts don't need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)

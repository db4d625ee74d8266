"""Backups: on request, and before an upgrade. Each is one SQLite file, whatever it came from."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from storage.copying import check_pages, copy_to_file, new_file, reading, sqlite_address
from storage.database import Database, starting_alone
from storage.errors import UNOPENED, StorageError, explained
from storage.migrate import LATEST, revision_of

KEPT_DAYS = 7
"""How long an automatic backup can still hold what a player has since erased."""

_AUTOMATIC = "before-upgrade-"


def stored_revision(address: str) -> str | None:
    with explained(UNOPENED), reading(address) as db:
        return revision_of(db)


def back_up(address: str, file: Path) -> None:
    if not stored_revision(address):
        raise StorageError(
            "There is no game to back up, so check DOODLEHAT_HOME and DOODLEHAT_DATABASE_URL."
        )
    with explained(f"The database can't be backed up to {file} ({{reason}})."):
        file.parent.mkdir(parents=True, exist_ok=True)
        with new_file(file) as partial:
            with reading(address) as source:
                copy_to_file(source, partial)
            with reading(sqlite_address(partial)) as copy:
                check_pages(copy)


def unused_name(folder: Path, kind: str) -> Path:
    stem = f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    while (file := folder / f"{stem}.sqlite").exists():
        stem += "+"
    return file


def open_database(address: str, folder: Path, now: float) -> Database:
    """Open the database. One that needs upgrading is first backed up into the folder."""
    with starting_alone(address):
        revision = stored_revision(address)
        if revision and revision != LATEST:
            # Named by the day, so that a start that keeps failing doesn't fill the disk.
            day = datetime.fromtimestamp(now, UTC).date()
            back_up(address, folder / f"{_AUTOMATIC}{day}-schema-{revision}.sqlite")
        return Database(address)


def expire(folder: Path, now: float) -> None:
    """Delete old automatic backups, by the day in the name, which a copied folder keeps."""
    oldest = datetime.fromtimestamp(now, UTC).date() - timedelta(KEPT_DAYS - 1)
    for file in folder.glob(f"{_AUTOMATIC}????-??-??-schema-*"):
        if file.name < f"{_AUTOMATIC}{oldest}":
            file.unlink(missing_ok=True)

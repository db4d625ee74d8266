"""`doodlehat backup` and `doodlehat restore`. SQLAlchemy is imported only when one runs."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import fail, stderr
from bot.settings import load_settings


def backup(
    to: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder. By default, backups/ in the data folder."),
    ] = None,
) -> None:
    """Copy the database into one file, even while the game runs."""
    from storage import StorageError, backups

    settings = load_settings()
    if to is None or to.is_dir():
        to = backups.unused_name(to or settings.backups_dir, "doodlehat")
    if to.exists():
        fail(f"{to} already exists, so name another file.")
    try:
        backups.back_up(settings.database, to)
    except StorageError as error:
        fail(str(error))
    print(to)


def restore(file: Annotated[Path, typer.Argument(help="A file from `doodlehat backup`.")]) -> None:
    """Replace the database with a backup, and keep a copy of what it held."""
    from storage import StorageError, restoring

    settings = load_settings()
    try:
        kept = restoring.restore(settings.database, file, settings.backups_dir)
    except StorageError as error:
        fail(str(error))
    stderr.print(f"Restored {file}.")
    if kept:
        stderr.print(f"The database that it replaced stays at {kept} until you delete it.")

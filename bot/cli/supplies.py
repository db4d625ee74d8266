"""What each model is trained on, and how that is come by."""

import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.cli.workshop import Model
from bot.settings import Settings
from training.errors import TrainingError
from training.progress import Progress

if TYPE_CHECKING:
    from training.datasets.doodles import Sample


def fetch_if_empty(model: Model, data: Path, progress: Progress, mirror: str | None) -> None:
    from training.datasets.fetch import fetch_kmnist, fetch_quickdraw
    from training.datasets.quickdraw import stroke_files

    base: dict[str, Any] = {"base": mirror.rstrip("/")} if mirror else {}
    match model:
        case Model.DOODLE | Model.STROKES | Model.ARTIST:
            if not stroke_files(data / "quickdraw" / "train"):
                fetch_quickdraw(data, progress, **base)
        case Model.KANA if not (data / "kmnist").exists():
            fetch_kmnist(data, progress, **base)


def gifts_for(model: Model, settings: Settings) -> list["Sample"]:
    """The drawings that players have given. Only the doodle model learns from them."""
    if model is not Model.DOODLE:
        return []
    from bot.game.art import unpack_lines
    from storage import StorageError, backups, gifts
    from training.datasets.doodles import Sample

    try:
        database = backups.open_database(settings.database, settings.backups_dir, time.time())
        with closing(database):
            given = database.run_now(gifts.everything)
    except StorageError as error:
        raise TrainingError(str(error)) from None
    return [
        Sample.from_strokes(
            gift.word, "a player", [line.points for line in unpack_lines(gift.lines)]
        )
        for gift in given
    ]

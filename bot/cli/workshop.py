"""What `doodlehat train` and `doodlehat evaluate` share."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import fail, muted_libraries, progress_bars
from bot.cli.install import install_models
from bot.settings import Settings, SettingsError
from classifier import ClassifierError
from classifier.photo.backbone import is_installed
from training.errors import TrainingError, explain
from training.progress import Progress


class Model(StrEnum):
    """Each has a package in `training`, with `recipe` and `evaluate` modules.

    All but the artist, which always starts from nothing, have `retraining` too.
    """

    DOODLE = "doodle"
    STROKES = "strokes"
    DOG = "dog"
    KANA = "kana"
    ARTIST = "artist"


Data = Annotated[
    Path | None,
    typer.Option(help="The data folder.", show_default="DOODLEHAT_DATA, or what was fetched"),
]
FORESEEN = (TrainingError, ClassifierError, SettingsError, OSError)


@contextmanager
def at_terminal() -> Iterator[Progress]:
    try:
        with muted_libraries(), progress_bars() as progress:
            yield progress
    except FORESEEN as error:
        fail(explain(error))


def data_folder(option: Path | None, settings: Settings) -> Path:
    """A folder that the operator named must be there. The default one is filled by fetching."""
    if named := option or settings.data:
        if not named.exists():
            raise TrainingError(f"There is no {named}. Check --data or DOODLEHAT_DATA.")
        return named
    return settings.home / "data"


def install_for(model: Model, models: Path) -> None:
    if model is Model.DOG and not is_installed(models):
        install_models()

"""`doodlehat evaluate`."""

import shutil
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from bot.cli.console import fail
from bot.cli.workshop import Data, Model, at_terminal, data_folder, install_for
from bot.settings import load_settings
from classifier.model_folder import SHIPPED_MODELS, Manifest
from classifier.photo.backbone import BACKBONE_FOLDER
from training.errors import TrainingError
from training.report import Report


def evaluate(
    model: Model,
    data: Data = None,
    folder: Annotated[
        Path | None,
        typer.Option("--from", help="The model folder to measure.", show_default="the live one"),
    ] = None,
) -> None:
    """Measure a model on labelled data."""
    settings = load_settings()
    if folder and not _holds(folder, model):
        fail(f"There is no {model} model in {folder}.")
    models = settings.models_dir
    with at_terminal() as progress, TemporaryDirectory() as trying:
        data = data_folder(data, settings)
        if not data.exists():
            raise TrainingError("Name the data folder with --data or DOODLEHAT_DATA.")
        install_for(model, models)
        if folder:
            shutil.copytree(folder, Path(trying, model))
            if model is Model.DOG:
                shutil.copytree(models / BACKBONE_FOLDER, Path(trying, BACKBONE_FOLDER))
            models = Path(trying)
        report = import_module(f"training.{model}.evaluate").evaluate(data, models, progress)
    _show(report)


def _holds(folder: Path, model: Model) -> bool:
    try:
        return Manifest.read(folder).input == Manifest.read(SHIPPED_MODELS / model).input
    except (OSError, TypeError, ValueError):
        return False


def _show(report: Report) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(report.title, style="bold")
    for found in report.tables:
        table = Table(*found.columns, title=found.title, title_justify="left")
        for row in found.rows:
            table.add_row(*row)
        console.print(table)

"""`doodlehat train` and `doodlehat evaluate`."""

import os
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from bot.cli.console import fail, progress_bars
from bot.cli.install import install_models
from bot.settings import Settings, load_settings
from classifier.photo.backbone import is_installed
from training.errors import TrainingError
from training.job import Job
from training.report import Report


class Model(StrEnum):
    """Each has a package in `training`, with a `recipe` and an `evaluate` module."""

    DOODLE = "doodle"
    DOG = "dog"


Data = Annotated[Path | None, typer.Option(help="The data folder.", show_default="DOODLEHAT_DATA")]


def train(
    model: Model,
    data: Data = None,
    minutes: Annotated[float, typer.Option(min=0.01, help="How long to train.")] = Job.minutes,
    out: Annotated[
        Path | None, typer.Option(help="The model folder to write.", show_default="the live one")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Sets the order of the data.")] = Job.seed,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start from nothing, not from the live model.")
    ] = False,
) -> None:
    """Train a model. The game uses it from its next start."""
    settings = load_settings()
    data = _prepare(model, data, settings)
    out = out or settings.models_dir / model
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    recipe = import_module(f"training.{model}.recipe")
    try:
        with progress_bars() as progress:
            job = Job(data, settings.models_dir, out, minutes, seed, fresh, progress)
            manifest = recipe.train(job)
    except TrainingError as error:
        fail(str(error))
    print(f"Wrote {out}")
    for name, figure in manifest.measured.items():
        print(f"{name.replace('_', ' ')}: {figure}")


def evaluate(model: Model, data: Data = None) -> None:
    """Measure the live model on labelled data."""
    settings = load_settings()
    data = _prepare(model, data, settings)
    measure = import_module(f"training.{model}.evaluate").evaluate
    try:
        with progress_bars() as progress:
            report = measure(data, settings.models_dir, progress)
    except TrainingError as error:
        fail(str(error))
    _show(report)


def _prepare(model: Model, data: Path | None, settings: Settings) -> Path:
    data = data or settings.data
    if not data:
        fail("Name the data folder with --data or DOODLEHAT_DATA.")
    if not data.exists():
        fail(f"There is no {data}.")
    if model is Model.DOG and not is_installed(settings.models_dir):
        install_models()
    return data


def _show(report: Report) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(report.title, style="bold")
    for found in report.tables:
        table = Table(*found.columns, title=found.title, title_justify="left")
        for row in found.rows:
            table.add_row(*row)
        console.print(table)

"""`doodlehat train` and `doodlehat evaluate`."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from bot.cli.console import fail, muted_libraries, progress_bars, stderr
from bot.cli.install import install_models
from bot.settings import Settings, load_settings
from classifier import versions
from classifier.model_folder import SHIPPED_MODELS, History, Manifest, find_model
from classifier.photo.backbone import BACKBONE_FOLDER, is_installed
from training import promotion
from training.errors import TrainingError
from training.folders import check_replaceable
from training.job import Job
from training.progress import Progress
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
    """Train a model. If it is no worse than the live one, the game uses it from its next start."""
    settings = load_settings()
    data, models = _prepare(model, data, settings), settings.models_dir
    out, own, rival = out and out.resolve(), models / model, None
    if not out or out.is_relative_to(own.resolve()):
        out, rival = models / f"{model}.candidate", find_model(model, models)
    with _working() as progress:
        live = History.read(own).live
        check_replaceable(out)
        out.parent.mkdir(parents=True, exist_ok=True)
        job = Job(data, models, out, minutes, seed, fresh, progress, rival, stderr.print)
        manifest = import_module(f"training.{model}.recipe").train(job)
        reason = promotion.objection(rival, manifest) if rival else None
        if rival and not reason and not versions.promote(models, model, out, instead_of=live):
            reason = "it is no longer the one that this was compared with"
    for name, figure in manifest.measured.items():
        print(f"{name.replace('_', ' ')}: {figure}")
    if reason:
        print(f"The live model stays, because {reason}.")
    if rival and not reason:
        print(f"The game uses the new model from its next start. It is in {own}")
    else:
        print(f"Wrote {out}")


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
    data, models = _prepare(model, data, settings), settings.models_dir
    with _working() as progress, TemporaryDirectory() as trying:
        if folder:
            shutil.copytree(folder, Path(trying, model))
            if model is Model.DOG:
                shutil.copytree(models / BACKBONE_FOLDER, Path(trying, BACKBONE_FOLDER))
            models = Path(trying)
        report = import_module(f"training.{model}.evaluate").evaluate(data, models, progress)
    _show(report)


@contextmanager
def _working() -> Iterator[Progress]:
    try:
        with muted_libraries(), progress_bars() as progress:
            yield progress
    except TrainingError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename or 'A file'} can't be used: {error.strerror or error}.")


def _holds(folder: Path, model: Model) -> bool:
    try:
        return Manifest.read(folder).input == Manifest.read(SHIPPED_MODELS / model).input
    except (OSError, TypeError, ValueError):
        return False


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

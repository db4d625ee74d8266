"""`doodlehat train`, which is also what `/retrain` runs."""

import time
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import headroom, supplies
from bot.cli.for_game import serve_game
from bot.cli.workshop import Data, Model, at_terminal, data_folder, install_for
from bot.settings import Settings, load_settings
from classifier.versions import reports_beside
from training.errors import TrainingError
from training.folders import check_replaceable
from training.job import Job
from training.progress import Progress

if TYPE_CHECKING:
    from training.retraining.run import Outcome


def train(
    model: Model,
    data: Data = None,
    minutes: Annotated[float, typer.Option(min=0.01, help="How long it may take.")] = Job.minutes,
    out: Annotated[
        Path | None, typer.Option(help="Write the model here, and leave the live one alone.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Sets the order of the data.")] = Job.seed,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start from nothing, not from the live model.")
    ] = False,
    cleaning: Annotated[bool, typer.Option(help="Weed your own and the players' samples.")] = True,
    mirror: Annotated[
        str | None,
        typer.Option(envvar="DOODLEHAT_MIRROR", help="Where to fetch missing data from."),
    ] = None,
    for_game: Annotated[bool, typer.Option("--for-game", hidden=True)] = False,
) -> None:
    """Retrain a model. If it passes the gate, it goes live without a restart."""

    def prepare(settings: Settings, progress: Progress) -> Job:
        models, default = settings.models_dir, settings.home / "data"
        folder = data_folder(data, settings)
        target = out.resolve() if out else models / f"{model}.candidate"
        if out and (
            target.is_relative_to(models.resolve()) or models.resolve().is_relative_to(target)
        ):
            raise TrainingError(f"Choose an --out apart from {models}, or leave it out.")
        check_replaceable(target)
        if lack := headroom.shortage(headroom.TRAINING, models):
            raise TrainingError(lack)
        headroom.be_killed_first()
        install_for(model, models)
        if not (data or settings.data):
            supplies.fetch_if_empty(model, folder, progress, mirror)
        roots = list(dict.fromkeys(root.resolve() for root in (folder, default)))
        job = Job(folder, models, target, minutes, seed, fresh, progress, roots=roots)
        return replace(job, cleaning=cleaning, replaces_live=not out, started=time.monotonic())

    def retrain(progress: Progress) -> "Outcome":
        from training.machine import training_alone

        settings = load_settings()
        with training_alone(settings.models_dir):
            job = prepare(settings, progress)
            progress("Getting ready", 0)
            from training.retraining import run

            job = replace(job, gifts=supplies.gifts_for(model, settings))
            progress("Getting ready", 1)
            return run.retrain(model, job, reports_beside(job.models))

    if for_game:
        serve_game(retrain)
    elif model is Model.ARTIST or (fresh and out):
        _from_nothing(model, partial(prepare, load_settings()))
    else:
        with at_terminal() as progress:
            outcome = retrain(progress)
        print(*outcome.summary, f"The report is {outcome.report}", sep="\n")
        if not outcome.live:
            print(f"Wrote {out or load_settings().models_dir / f'{model}.candidate'}")


def _from_nothing(model: Model, prepare: partial[Job]) -> None:
    """Such a model need share no label with the live one, so there is nothing to compare.

    Only a gallery can go live from here.
    """
    from training.machine import training_alone

    with at_terminal() as progress, training_alone(load_settings().models_dir):
        job = prepare(progress)
        recipe = import_module(f"training.{model}.recipe")
        manifest = recipe.train(job)
        outcome = recipe.hang(job) if job.replaces_live else f"Wrote {job.out}"
    for name, figure in manifest.measured.items():
        print(f"{name.replace('_', ' ')}: {figure}")
    print(outcome)

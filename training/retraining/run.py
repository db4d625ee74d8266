"""Retrain a model, judge it, report on it, and make it live if it has earned that."""

import shutil
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from classifier import versions
from training.errors import TrainingError
from training.job import Job
from training.retraining import report
from training.retraining.gate import Ruling, judge
from training.retraining.summary import summarise


@dataclass(frozen=True)
class Outcome:
    live: bool
    summary: list[str]
    pictures: list[report.Figure]
    report: Path


def retrain(name: str, job: Job, reports: Path) -> Outcome:
    """`training.<name>.retraining.candidates` writes models to `job.out`, its boldest first.

    Whatever this raises, the live model is still live.
    """
    rival = versions.live(job.models, name).number
    for found in import_module(f"training.{name}.retraining").candidates(job):
        if (ruling := judge(found.trial)).passed:
            break
    summary = [_verdict(name, ruling, job), *summarise(found)]
    job.progress("Writing the report", 0)
    folder, draft = reports / name, reports / f".{name}"
    try:
        figures = report.write(draft, f"Retraining the {name} model", summary, found)
        job.progress("Writing the report", 1)
        live = ruling.passed and job.replaces_live
        if live and not versions.promote(job.models, name, job.out, instead_of=rival):
            raise TrainingError(f"The {name} model was rolled back meanwhile, so train it again.")
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    pictures = [figure.moved_to(folder) for figure in figures]
    return Outcome(live, summary, pictures, folder / report.PAGE_FILE)


def _verdict(name: str, ruling: Ruling, job: Job) -> str:
    if not job.replaces_live:
        would = (
            "would replace the live one" if ruling.passed else "would leave the live one in place"
        )
        return f"The new {name} model {would}, because {ruling.reason}."
    if ruling.passed:
        return f"The new {name} model is live, because {ruling.reason}."
    return f"The live {name} model stays, because {ruling.reason}."

"""After an upgrade, the new shipped model may be a better start than the retrained one."""

from collections.abc import Callable, Collection
from pathlib import Path

from classifier import versions
from classifier.model_folder import find_model, find_original
from training.job import Job
from training.retraining.trial import Marks
from training.retraining.wording import listed


def choose_start(
    name: str, job: Job, live: Marks, examine: Callable[[Path], Marks], teachable: Collection[str]
) -> tuple[Path, list[str]]:
    """The model folder to go on from, and a sentence on why if there was a choice.

    `teachable` are the labels that the job has samples of.
    """
    own, shipped = find_model(name, job.models), find_original(name, job.models)
    if job.fresh or not versions.live(job.models, name).outdated:
        return own, []
    theirs = examine(shipped)
    shared = set(theirs.labels) & set(live.labels)
    if theirs.top(1, shared) <= live.top(1, shared):
        versions.settle(job.models, name)
        return own, ["The upgrade's model is no better, so training went on from yours."]
    if gone := [label for label in live.labels if label not in shared and label not in teachable]:
        return own, [
            f"The upgrade's model is better, but training went on from yours, since the samples "
            f"of {listed(gone)} are gone. Put them back, or roll back to give that up."
        ]
    return shipped, ["The upgrade's model is better, so training went on from that."]

"""Write the folder of a doodle model that was trained on from another."""

import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from classifier.model_folder import Manifest
from classifier.network import softmax
from training import metrics
from training.doodle.recipe import export_network, pass_marks
from training.doodle.teaching import revise_landmarks
from training.folders import replacing
from training.job import Job
from training.retraining.trial import Marks

_FEWEST_FOR_A_TEMPERATURE = 1000
_FEWEST_FOR_A_PASS_MARK = 30


def write(
    weights: list[np.ndarray], words: list[str], start: Path, samples: int, data_hash: str, job: Job
) -> None:
    """Its thresholds are those of `start` until `calibrate` has run."""
    old = Manifest.read(start)
    recipe = {
        "samples": old.recipe["samples"] + samples,
        "minutes": job.minutes,
        "continued_from": old.data_hash,
        "layers": "all" if samples else "last",
    }
    with replacing(job.out) as folder:
        for file in filter(Path.is_file, start.glob("[!.]*")):
            shutil.copyfile(file, folder / file.name)
        export_network(weights, folder)
        replace(old, labels=words, data_hash=data_hash, seed=job.seed, recipe=recipe).write(folder)


def calibrate(folder: Path, start: Path, marks: Marks, shaken: bool) -> Marks:
    """Fit the thresholds that training has put out of date, if there are drawings enough."""
    old, manifest, words = Manifest.read(start), Manifest.read(folder), list(marks.labels)
    numbers = {word: at for at, word in enumerate(words)}
    rows = [at for at, word in enumerate(marks.truth) if word in numbers]
    labels = np.array([numbers[marks.truth[at]] for at in rows], np.intp)
    factor = 1.0
    if shaken and len(rows) >= _FEWEST_FOR_A_TEMPERATURE:
        logits = np.log(marks.probabilities + np.float32(1e-30))
        factor = metrics.fit_temperature(logits[rows], labels)
        marks = replace(marks, probabilities=softmax(logits / np.float32(factor)))
    fitted, counts = pass_marks(marks.probabilities[rows], labels, words), Counter(marks.truth)
    kept = {
        word: mark
        for word, mark in old.thresholds["pass_marks"].items()
        if not shaken or counts[word] < _FEWEST_FOR_A_PASS_MARK
    }
    thresholds = manifest.thresholds | {
        "temperature": round(old.thresholds["temperature"] * factor, 3),
        "pass_marks": fitted | kept,
    }
    measured = {f"validation_top{k}": round(marks.top(k, words), 4) for k in (1, 3)}
    replace(manifest, thresholds=thresholds, measured=measured).write(folder)
    revise_landmarks(folder, start, marks.probabilities[rows], labels)
    return marks

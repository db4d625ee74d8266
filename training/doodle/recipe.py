"""Train the doodle model on QuickDraw from nothing, and write its folder."""

from collections import Counter
from pathlib import Path

import keras
import numpy as np
from numpy.typing import NDArray

from classifier.doodle import doodle_logits
from classifier.houses import HOUSE_OF_BEAST
from classifier.ink.sheet import TENSOR_SIDE, draw_sheet
from classifier.model_folder import NETWORK_FILE, Manifest
from classifier.network import Network, softmax
from training import export, metrics
from training.datasets.quickdraw import Drawings, Part, read_drawings
from training.doodle.batches import epoch_of, prior_of, varied_batches
from training.doodle.network import build_network
from training.doodle.teaching import write_landmarks
from training.errors import TrainingError
from training.folders import replacing
from training.job import Job
from training.loop import Schedule, fastest_precision, fit
from training.progress import track
from training.retraining.findings import Curves

LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.06
_FAIR_DRAWINGS_FAILED = 0.1
_PASS_MARK_RANGE = (0.15, 0.5)


def train(job: Job) -> Manifest:
    train_afresh(job, job.minutes, Curves())
    return Manifest.read(job.out)


def train_afresh(job: Job, minutes: float, curves: Curves) -> Counter[str]:
    """Train from random weights, and return how many drawings of each word there were."""
    drawings = read_public(job)
    check_enough(drawings)
    epoch = epoch_of(drawings, favoured=HOUSE_OF_BEAST)
    keras.utils.set_random_seed(job.seed)
    model = build_network(len(drawings.words), fastest_precision())

    checkpoint, seed = checkpoint_for(job, drawings, "fresh")
    samples = fit(
        model,
        varied_batches(drawings, epoch, seed),
        Schedule(minutes * 60, LEARNING_RATE, WEIGHT_DECAY),
        log_prior=np.log(prior_of(drawings, epoch)).astype(np.float32),
        checkpoint=checkpoint,
        on_step=curves.following(job.progress),
    )
    recipe = {"samples": samples, "minutes": minutes, "learning_rate": LEARNING_RATE}
    write_model(model.get_weights(), drawings, recipe, job)
    return drawings_in_epoch(drawings, epoch)


def read_public(job: Job) -> Drawings:
    return read_drawings(job.data / "quickdraw" / "train", job.progress)


def check_enough(drawings: Drawings) -> None:
    if not len(drawings.indices(Part.TRAIN)) or not len(drawings.indices(Part.VALIDATION)):
        raise TrainingError("There are too few drawings to train on some and validate on others.")


def drawings_in_epoch(drawings: Drawings, epoch: NDArray[np.intp]) -> Counter[str]:
    return Counter(drawings.words[label] for label in drawings.labels[np.unique(epoch)].tolist())


def checkpoint_for(job: Job, drawings: Drawings, start: str) -> tuple[Path, int]:
    return job.checkpoint("doodle", drawings.fingerprint(), drawings.words, start)


def export_network(weights: list[np.ndarray], folder: Path) -> None:
    export.write_network(build_network(len(weights[-1]), "float32"), weights, folder)


def write_model(
    weights: list[np.ndarray], drawings: Drawings, recipe: dict[str, float], job: Job
) -> Manifest:
    """Export, then calibrate and measure the exported network on the validation drawings."""
    validation = drawings.indices(Part.VALIDATION)
    labels = drawings.labels[validation]
    with replacing(job.out) as folder:
        export_network(weights, folder)
        network = Network(folder / NETWORK_FILE)
        logits = np.stack(
            [
                doodle_logits(network, draw_sheet(drawings.strokes(index)))
                for index in track(validation.tolist(), "Validating", job.progress)
            ]
        )
        temperature = metrics.fit_temperature(logits, labels)
        probabilities = softmax(logits / np.float32(temperature))
        manifest = Manifest(
            labels=drawings.words,
            input={"shape": [TENSOR_SIDE, TENSOR_SIDE, 1], "ink": 1, "paper": 0},
            data_hash=drawings.fingerprint(),
            seed=job.seed,
            recipe=recipe,
            thresholds={
                "temperature": temperature,
                "pass_marks": pass_marks(probabilities, labels, drawings.words),
            },
            measured={
                "validation_top1": round(metrics.top_k(logits, labels, 1), 4),
                "validation_top3": round(metrics.top_k(logits, labels, 3), 4),
            },
        )
        manifest.write(folder)
        write_landmarks(folder, probabilities, labels)
    return manifest


def pass_marks(
    probabilities: metrics.Scores, labels: metrics.Labels, words: list[str]
) -> dict[str, float]:
    """A hard word gets a lower mark, so that fair drawings of it pass too."""
    marks = {}
    for label, word in enumerate(words):
        own = probabilities[labels == label, label]
        mark = np.quantile(own, _FAIR_DRAWINGS_FAILED) if len(own) else 0
        marks[word] = round(float(np.clip(mark, *_PASS_MARK_RANGE)), 2)
    return marks

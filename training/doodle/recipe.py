"""Train the doodle model on QuickDraw, and write its folder."""

from dataclasses import replace
from pathlib import Path

import keras
import numpy as np

from classifier.doodle import doodle_logits
from classifier.houses import HOUSE_OF_BEAST
from classifier.ink.sheet import TENSOR_SIDE, draw_sheet
from classifier.model_folder import NETWORK_FILE, Manifest, find_model
from classifier.network import Network, softmax
from training import export, metrics, promotion
from training.datasets.quickdraw import Drawings, Part, read_drawings
from training.doodle.batches import epoch_of, varied_batches
from training.doodle.network import build_network
from training.doodle.trial import compare
from training.errors import TrainingError
from training.folders import replacing
from training.job import Job
from training.loop import Schedule, fastest_precision, fit
from training.progress import track

_LEARNING_RATE = 4e-3
_WEIGHT_DECAY = 0.06
_RECOVERY_SECONDS = 4 * 3600
"""A run this long can win back what the full learning rate shakes out of a trained model."""
_FAIR_DRAWINGS_FAILED = 0.1
_PASS_MARK_RANGE = (0.15, 0.5)


def train(job: Job) -> Manifest:
    drawings = read_drawings(job.data / "quickdraw" / "train", job.progress)
    epoch = epoch_of(drawings, favoured=HOUSE_OF_BEAST)
    if not len(epoch) or not len(drawings.indices(Part.VALIDATION)):
        raise TrainingError("There are too few drawings to train on some and validate on others.")
    if job.rival and (reason := promotion.lacking(job.rival, drawings.words)):
        job.warn(f"This run cannot replace the live model, because {reason}.")
    keras.utils.set_random_seed(job.seed)
    model = build_network(len(drawings.words), fastest_precision())
    seconds, learning_rate, samples = job.minutes * 60, _LEARNING_RATE, 0
    if not job.fresh:
        samples = _continue_from(find_model("doodle", job.models), model, drawings.words)
        learning_rate *= min(1, seconds / _RECOVERY_SECONDS) ** 0.5
    start = "fresh" if job.fresh else "continued"
    counts = np.bincount(drawings.labels[epoch], minlength=len(drawings.words)) + 1
    samples += fit(
        model,
        varied_batches(drawings, epoch, job.seed),
        Schedule(seconds, learning_rate, _WEIGHT_DECAY),
        log_prior=np.log(counts / counts.sum()).astype(np.float32),
        checkpoint=job.models / f".doodle-{drawings.fingerprint()[:12]}-{job.seed}-{start}.npz",
        on_step=lambda step: job.progress("Training", step.done),
    )
    recipe = {"samples": samples, "minutes": job.minutes, "learning_rate": learning_rate}
    manifest = write_model(model.get_weights(), drawings, recipe, job)
    if job.rival:
        trial = compare(job.out, job.rival, drawings, job.progress)
        manifest = replace(manifest, measured=manifest.measured | trial)
        manifest.write(job.out)
    return manifest


def write_model(
    weights: list[np.ndarray], drawings: Drawings, recipe: dict[str, float], job: Job
) -> Manifest:
    """Export, then calibrate and measure the exported network on the validation drawings."""
    model = build_network(len(drawings.words), "float32")
    model.set_weights(weights)
    validation = drawings.indices(Part.VALIDATION)
    labels = drawings.labels[validation]
    with replacing(job.out) as folder:
        export.save_weights(model, folder)
        (folder / NETWORK_FILE).write_bytes(export.to_litert(model))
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
                "pass_marks": _pass_marks(probabilities, labels, drawings.words),
            },
            measured={
                "validation_top1": round(metrics.top_k(logits, labels, 1), 4),
                "validation_top3": round(metrics.top_k(logits, labels, 3), 4),
            },
        )
        manifest.write(folder)
    return manifest


def _continue_from(folder: Path, model: keras.Model, words: list[str]) -> int:
    """Load a model's weights, matching outputs by word, and return the samples that it saw."""
    if not (folder / export.WEIGHTS_FILE).exists():
        raise TrainingError(f"{folder} has no {export.WEIGHTS_FILE} to go on from, so use --fresh.")
    manifest = Manifest.read(folder)
    *body, old_kernel, old_bias = export.load_weights(folder)
    kernel, bias = model.get_weights()[-2:]
    for old, word in enumerate(manifest.labels):
        if word in words:
            new = words.index(word)
            kernel[:, new], bias[new] = old_kernel[:, old], old_bias[old]
    model.set_weights([*body, kernel, bias])
    return int(manifest.recipe["samples"])


def _pass_marks(
    probabilities: metrics.Scores, labels: metrics.Labels, words: list[str]
) -> dict[str, float]:
    """A hard word gets a lower mark, so that fair drawings of it pass too."""
    marks = {}
    for label, word in enumerate(words):
        own = probabilities[labels == label, label]
        mark = np.quantile(own, _FAIR_DRAWINGS_FAILED) if len(own) else 0
        marks[word] = round(float(np.clip(mark, *_PASS_MARK_RANGE)), 2)
    return marks

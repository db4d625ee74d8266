"""Train the stroke model on QuickDraw, and write its folder."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import keras
import numpy as np
from scipy.optimize import minimize

from classifier.doodle import DoodleModel
from classifier.houses import HOUSE_OF_BEAST
from classifier.ink.sheet import Stroke, draw_sheet
from classifier.model_folder import NETWORK_FILE, Manifest, find_model
from classifier.network import Network
from classifier.stroke_model import Scores, blend, stroke_logits
from classifier.track import FEATURES, STEPS
from training import export, metrics
from training.datasets.quickdraw import Drawings, Part
from training.doodle.augment import in_one_line
from training.doodle.batches import epoch_of, prior_of
from training.doodle.recipe import LEARNING_RATE, WEIGHT_DECAY, check_enough, read_public
from training.folders import replacing
from training.job import Job
from training.loop import Schedule, fastest_precision, fit
from training.progress import track
from training.retraining.findings import Curves
from training.strokes.batches import reordered, track_batches
from training.strokes.network import build_network

_VALIDATED_A_MINUTE = 600
_UNUSUAL_SHARE = 0.15
"""Of the drawings that the blend is fitted on, so that it doesn't lean on the usual order."""


def train(job: Job) -> Manifest:
    words = Manifest.read(find_model("doodle", job.models)).labels
    return learn(read_public(job).only(words), job, 60 * job.minutes, Curves())


def learn(
    drawings: Drawings, job: Job, seconds: float, curves: Curves, start: Path | None = None
) -> Manifest:
    """Go on from the model folder `start`, or else from random weights."""
    check_enough(drawings)
    epoch = epoch_of(drawings, favoured=HOUSE_OF_BEAST)
    keras.utils.set_random_seed(job.seed)
    model = build_network(len(drawings.words), fastest_precision())
    schedule, origin = Schedule(seconds, LEARNING_RATE, WEIGHT_DECAY), None
    if start:
        model.set_weights(export.load_weights(start))
        schedule, origin = schedule.for_a_trained_model(), Manifest.read(start)

    checkpoint, seed = job.checkpoint("strokes", drawings.fingerprint(), drawings.words, origin)
    samples = fit(
        model,
        track_batches(drawings, epoch, seed),
        schedule,
        log_prior=np.log(prior_of(drawings, epoch)).astype(np.float32),
        checkpoint=checkpoint,
        on_step=curves.following(job.progress),
    )
    recipe = {
        "samples": samples + (origin.recipe["samples"] if origin else 0),
        "minutes": round(seconds / 60, 2),
        "learning_rate": schedule.learning_rate,
    }
    return write_model(model.get_weights(), drawings, recipe, job)


def validation_of(drawings: Drawings, job: Job) -> list[int]:
    """The longer the job, the more drawings it is measured on."""
    shuffled = np.random.default_rng(0).permutation(drawings.indices(Part.VALIDATION))
    return list(shuffled[: int(_VALIDATED_A_MINUTE * max(1, job.minutes))].tolist())


def write_model(
    weights: list[np.ndarray], drawings: Drawings, recipe: dict[str, float], job: Job
) -> Manifest:
    """Export, then fit how far the exported network is trusted beside the live picture model."""
    chosen, random = validation_of(drawings, job), Random(job.seed)
    labels, usual = drawings.labels[chosen], [drawings.strokes(index) for index in chosen]
    doodles = DoodleModel(find_model("doodle", job.models))
    few = max(1, round(len(chosen) * _UNUSUAL_SHARE))

    def by_picture(drawn: Sequence[list[Stroke]]) -> Scores:
        answers = map(doodles.read, map(draw_sheet, track(drawn, "Validating", job.progress)))
        return np.array([[answer[word] for word in drawings.words] for answer in answers], "f")

    with replacing(job.out) as folder:
        export.write_network(build_network(len(drawings.words), "float32"), weights, folder)
        network = Network(folder / NETWORK_FILE)
        pictures = by_picture(usual)
        logits = np.stack([stroke_logits(network, lines) for lines in usual])
        unusual = [stroke_logits(network, reordered(lines, random)) for lines in usual[:few]]
        trust = _fit_blend(pictures, np.vstack([unusual, logits[few:]]), labels)
        trails = [in_one_line(lines, random) for lines in usual[:few]]
        in_air = np.stack([stroke_logits(network, lines, either_way=True) for lines in trails])
        manifest = Manifest(
            labels=drawings.words,
            input={"shape": [STEPS, FEATURES]},
            data_hash=drawings.fingerprint(),
            seed=job.seed,
            recipe=recipe,
            thresholds={
                "weights": trust,
                "air_weights": _fit_blend(by_picture(trails), in_air, labels[:few]),
            },
            measured={
                f"validation_top1{how}": round(metrics.top_k(scores, labels, 1), 4)
                for how, scores in (("", blend(pictures, logits, trust)), ("_alone", logits))
            },
        )
        manifest.write(folder)
    return manifest


def _fit_blend(pictures: Scores, logits: Scores, labels: metrics.Labels) -> dict[str, float]:
    """The weights that make the right words likeliest, which also calibrates the blend."""

    def named(weights: Sequence[float]) -> dict[str, float]:
        return {"picture": round(float(weights[0]), 3), "strokes": round(float(weights[1]), 3)}

    def surprise(weights: Sequence[float]) -> float:
        return metrics.surprise(blend(pictures, logits, named(weights)), labels)

    bounds, options = [(0.2, 1.2), (0, 1.2)], {"xatol": 0.005}
    found = minimize(surprise, [0.6, 0.4], method="Nelder-Mead", bounds=bounds, options=options)
    return named(found.x)

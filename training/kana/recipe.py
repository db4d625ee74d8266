"""Train the kana model, and write its folder."""

from pathlib import Path

import keras
import numpy as np

from classifier.kana.letters import KANA
from classifier.kana.model import kana_logits
from classifier.kana.tile import TILE_SIDE
from classifier.model_folder import NETWORK_FILE, SHIPPED_MODELS, Manifest
from classifier.network import Network
from training import export, metrics
from training.folders import replacing
from training.job import Job
from training.kana.batches import varied_batches
from training.kana.material import Material, gather, write_memory
from training.kana.network import build_network
from training.kana.shelves import Shelf, joined
from training.loop import Schedule, fastest_precision, fit
from training.progress import track
from training.retraining.findings import Curves

LEARNING_RATE = 8e-3
WEIGHT_DECAY = 0.1
_PASS_MARK = 0.7


def train(job: Job) -> Manifest:
    material = gather(job, remembering=SHIPPED_MODELS / "kana")
    for note in material.notes:
        job.warn(note)
    return learn(material, job, job.minutes, Curves())


def learn(
    material: Material, job: Job, minutes: float, curves: Curves, start: Path | None = None
) -> Manifest:
    """Go on from the model folder `start`, or else from random weights."""
    keras.utils.set_random_seed(job.seed)
    model = build_network(fastest_precision())
    schedule = Schedule(minutes * 60, LEARNING_RATE, WEIGHT_DECAY)
    if start:
        schedule = schedule.for_a_trained_model()
        model.set_weights(export.load_weights(start))

    origin = Manifest.read(start) if start else None
    checkpoint, seed = job.checkpoint("kana", material.fingerprint(), origin)
    samples = fit(
        model,
        varied_batches(material.to_learn, seed),
        schedule,
        checkpoint=checkpoint,
        on_step=curves.following(job.progress),
    )
    recipe = {"samples": samples, "minutes": minutes, "learning_rate": schedule.learning_rate}
    return write_model(model.get_weights(), material, recipe, job)


def write_model(
    weights: list[np.ndarray], material: Material, recipe: dict[str, float], job: Job
) -> Manifest:
    """Export, then calibrate and measure the exported network on the held-out tiles."""
    validation = joined(*material.held_out.values())
    with replacing(job.out) as folder:
        export.write_network(build_network("float32"), weights, folder)
        network = Network(folder / NETWORK_FILE)
        tiles = track(list(validation.pictures), "Validating", job.progress)
        logits = np.stack([kana_logits(network, tile) for tile in tiles])
        old = material.held_out[Shelf.OLD].labels
        manifest = Manifest(
            labels=list(KANA),
            input={"shape": [TILE_SIDE, TILE_SIDE, 1], "ink": 1, "paper": 0},
            data_hash=material.fingerprint(),
            seed=job.seed,
            recipe=recipe,
            thresholds={
                "temperature": metrics.fit_temperature(logits, validation.labels),
                "pass_mark": _PASS_MARK,
            },
            measured={"validation_top1": round(metrics.top_k(logits[: len(old), :-1], old, 1), 4)},
        )
        manifest.write(folder)
        write_memory(material, folder)
    return manifest

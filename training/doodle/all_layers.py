"""Go on training the whole network, on public doodles with the operator's and players' mixed in."""

import hashlib
from collections import Counter

import keras
import numpy as np

from classifier.houses import HOUSE_OF_BEAST
from training.doodle.batches import epoch_of, varied_batches
from training.doodle.material import Material
from training.doodle.network import build_network
from training.doodle.own_ink import Mixer
from training.doodle.recipe import (
    LEARNING_RATE,
    WEIGHT_DECAY,
    checkpoint_for,
    drawings_in_epoch,
    read_public,
)
from training.doodle.watching import Body, watched
from training.job import Job
from training.loop import Schedule, Step, fastest_precision, fit
from training.retraining.findings import Curves
from training.retraining.outputs import top1

_POINTS_ON_A_CURVE = (4, 30)


def train_on(
    weights: list[np.ndarray],
    words: list[str],
    material: Material,
    job: Job,
    reserve: float,
    curves: Curves,
) -> tuple[list[np.ndarray], Counter[str], int]:
    """Return the weights, the public drawings that were used, and the samples seen."""
    # The drawings of a word that the live model lacks come in as the operator's own.
    drawings = read_public(job).under(words, wanted=material.anchors)
    epoch = epoch_of(drawings, favoured=HOUSE_OF_BEAST)
    mixer = Mixer(material.own, words, np.bincount(drawings.labels[epoch], minlength=len(words)))

    keras.utils.set_random_seed(job.seed)
    network = build_network(len(words), fastest_precision())
    network.set_weights(weights)
    body, losses = Body(network), []
    spacing = 1 / np.clip(2 * job.minutes, *_POINTS_ON_A_CURVE)
    next_point = 0.0

    def note(step: Step) -> None:
        nonlocal next_point
        losses.append(step.loss)
        job.progress("Training", step.done)
        if step.done >= next_point:
            next_point = min(1, step.done + spacing)
            layer = np.vstack(network.get_layer("logits").get_weights())
            since = curves.loss[-1][0] if curves.loss else 0
            shares = top1(layer, watched(body, material, words))
            curves.add(len(losses), float(np.mean(losses[since:])), shares)

    start = hashlib.sha256(weights[0].tobytes()).hexdigest()
    checkpoint, seed = checkpoint_for(job, drawings, start)
    samples = fit(
        network,
        mixer.mixed(varied_batches(drawings, epoch, seed), seed),
        Schedule(job.seconds_to_train(reserve), LEARNING_RATE, WEIGHT_DECAY).for_a_trained_model(),
        log_prior=mixer.log_prior,
        checkpoint=checkpoint,
        on_step=note,
    )
    return network.get_weights(), drawings_in_epoch(drawings, epoch), samples

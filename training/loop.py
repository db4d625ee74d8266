"""The training loop. Its budget is time, so a run ends when promised on any machine."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from training.muon import Muon

Batch = tuple[NDArray[Any], NDArray[Any]]
"""Inputs, and the probabilities wanted for them, or else their labels, where -1 wants nothing."""

_CHECKPOINT_SECONDS = 120
_WARM_UP_STEPS = 60
_DECAY_SHARE = 0.75
_RECOVERY_SECONDS = 4 * 3600
"""A run this long can win back what the full learning rate shakes out of a trained model."""


@dataclass(frozen=True)
class Schedule:
    seconds: float
    learning_rate: float
    weight_decay: float
    clock: Callable[[], float] = time.monotonic
    """`time.process_time` makes runs comparable on a busy machine."""

    def for_a_trained_model(self) -> Self:
        share = min(1, self.seconds / _RECOVERY_SECONDS) ** 0.5
        return replace(self, learning_rate=self.learning_rate * share)


@dataclass(frozen=True)
class Step:
    done: float
    samples: int
    loss: float


def fastest_precision() -> str:
    """bfloat16 trains half as fast again where the processor has it, and far slower elsewhere."""
    features = np._core._multiarray_umath.__cpu_features__  # type: ignore[attr-defined]
    return "mixed_bfloat16" if features.get("AVX512BF16") else "float32"


def fit(
    model: keras.Model,
    batches: Iterator[Batch],
    schedule: Schedule,
    *,
    log_prior: NDArray[np.float32] | float = 0,
    checkpoint: Path,
    on_step: Callable[[Step], None],
) -> int:
    """Train a model that outputs logits, and return how many samples it saw.

    `log_prior` says how often the batches show each label. It is added to the logits here
    only, so that the finished model favours no label for having been common.
    A run that was stopped goes on from `checkpoint`, which a finished run removes.
    """
    optimizer = Muon(schedule.weight_decay, model.compute_dtype)
    optimizer.build(model.trainable_variables)

    @tf.function(reduce_retracing=True)
    def train_on(inputs: tf.Tensor, wanted: tf.Tensor) -> tf.Tensor:
        with tf.GradientTape() as tape:
            loss = _surprise(wanted, model(inputs, training=True) + log_prior)
        optimizer.apply(tape.gradient(loss, model.trainable_variables))
        return loss

    done, samples = _restore(model, checkpoint) if checkpoint.exists() else (0.0, 0)
    saved_at = schedule.clock()
    started_at = saved_at - done * schedule.seconds
    for step, (inputs, wanted) in enumerate(batches, 1):
        share = min(1, step / _WARM_UP_STEPS) * min(1, (1 - done) / _DECAY_SHARE)
        optimizer.learning_rate.assign(schedule.learning_rate * share)
        loss = float(train_on(inputs, wanted))
        samples += len(inputs)
        done = min(1, (schedule.clock() - started_at) / schedule.seconds)
        on_step(Step(done, samples, loss))
        if done == 1:
            break
        if schedule.clock() - saved_at > _CHECKPOINT_SECONDS:
            _save(model, checkpoint, done, samples)
            saved_at = schedule.clock()
    checkpoint.unlink(missing_ok=True)
    return samples


def _surprise(wanted: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    if wanted.dtype.is_floating:
        return tf.reduce_mean(tf.nn.softmax_cross_entropy_with_logits(wanted, logits))
    counted = tf.cast(wanted >= 0, logits.dtype)
    each = tf.nn.sparse_softmax_cross_entropy_with_logits(tf.maximum(wanted, 0), logits)
    return tf.reduce_sum(each * counted) / tf.reduce_sum(counted)


def _save(model: keras.Model, checkpoint: Path, done: float, samples: int) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    partial = checkpoint.with_suffix(".partial.npz")
    np.savez(partial, *model.get_weights(), done=done, samples=samples)
    partial.replace(checkpoint)


def _restore(model: keras.Model, checkpoint: Path) -> tuple[float, int]:
    with np.load(checkpoint) as saved:
        model.set_weights([saved[f"arr_{i}"] for i in range(len(model.weights))])
        return float(saved["done"]), int(saved["samples"])

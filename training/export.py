"""Write a Keras model to a model folder: LiteRT for play, and weights to train on from."""

from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import gettempdir
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from classifier.model_folder import NETWORK_FILE
from training.errors import TrainingError

WEIGHTS_FILE = "weights.npz"

_FEWEST_QUANTISED = 1024


def to_litert(model: keras.Model) -> bytes:
    """Convert a float32 model for one sample at a time, with int8 weights."""
    sample = keras.Input(batch_shape=(1, *model.input_shape[1:]))
    converter = tf.lite.TFLiteConverter.from_keras_model(keras.Model(sample, model(sample)))
    converter.optimizations = [tf.lite.Optimize.DEFAULT]
    try:
        with redirect_stdout(StringIO()):
            converted: bytes = converter.convert()
    except tf.errors.OpError:
        raise TrainingError(
            f"The model could not be written through {gettempdir()}. Is that disk full?"
        ) from None
    return converted


def write_network(model: keras.Model, weights: list[np.ndarray], folder: Path) -> None:
    """LiteRT gets the weights as they were saved, so layers that stay frozen never change."""
    model.set_weights(weights)
    save_weights(model, folder)
    model.set_weights(load_weights(folder))
    (folder / NETWORK_FILE).write_bytes(to_litert(model))


def save_weights(model: keras.Model, folder: Path) -> None:
    """Convolutions are kept as LiteRT keeps them: as int8, with a scale for each output."""
    saved: dict[str, Any] = {}
    for i, weights in enumerate(model.get_weights()):
        if weights.ndim > 2 and weights.size >= _FEWEST_QUANTISED:
            peaks = np.abs(weights).reshape(-1, weights.shape[-1]).max(axis=0)
            # A scale of few digits comes out the same when these weights are saved again.
            scale = np.maximum(peaks / 127, 1e-4).astype(np.float16)
            saved[f"arr_{i}"] = (weights / scale).round().astype(np.int8)
            saved[f"scale_{i}"] = scale
        else:
            saved[f"arr_{i}"] = weights.astype(np.float16) if weights.ndim > 1 else weights
    np.savez_compressed(folder / WEIGHTS_FILE, **saved)


def load_weights(folder: Path) -> list[np.ndarray]:
    with np.load(folder / WEIGHTS_FILE) as saved:
        count = sum(name.startswith("arr_") for name in saved)
        return [
            saved[f"arr_{i}"].astype(np.float32) * saved.get(f"scale_{i}", 1) for i in range(count)
        ]

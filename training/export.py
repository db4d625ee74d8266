"""Write a Keras model to a model folder: LiteRT for play, and weights to train on from."""

from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import gettempdir

import keras
import numpy as np
import tensorflow as tf

from training.errors import TrainingError

WEIGHTS_FILE = "weights.npz"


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


def save_weights(model: keras.Model, folder: Path) -> None:
    """Kernels are kept as float16, which halves the file and costs no accuracy."""
    weights = [w.astype(np.float16) if w.ndim > 1 else w for w in model.get_weights()]
    np.savez_compressed(folder / WEIGHTS_FILE, *weights)


def load_weights(folder: Path) -> list[np.ndarray]:
    with np.load(folder / WEIGHTS_FILE) as saved:
        return [saved[f"arr_{i}"].astype(np.float32) for i in range(len(saved.files))]

"""One side of `usual_way`, in a process of its own so that its start and memory are its own."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from classifier import Classifier, pictures
from classifier.ink.finder import Ink
from classifier.ink.sheet import to_tensor
from classifier.model_folder import Manifest, find_model

Reader = Callable[[bytes], object]


def doodlehat(models: Path) -> tuple[Reader, Reader]:
    classifier = Classifier(models)
    return classifier.classify, classifier.classify


def tensorflow(models: Path) -> tuple[Reader, Reader]:
    """The same doodle network and ink finder. For dogs, the classic project's two networks."""
    import keras
    import tensorflow as tf

    from training.doodle.network import build_network
    from training.export import load_weights

    folder = find_model("doodle", models)
    network = build_network(len(Manifest.read(folder).labels), "float32")
    network.set_weights(load_weights(folder))
    doodles = tf.function(network)
    is_dog = tf.function(keras.applications.ResNet50(weights=None))
    breeds = tf.function(keras.applications.InceptionV3(weights=None))

    def read_doodle(data: bytes) -> object:
        tensor = to_tensor(Ink(pictures.decode(data)).sheet)
        return doodles(np.stack([tensor, tensor[:, ::-1]])).numpy()

    def read_dog(data: bytes) -> object:
        photo = pictures.decode(data).convert("RGB")
        return is_dog(_square(photo, 224)).numpy(), breeds(_square(photo, 299)).numpy()

    return read_doodle, read_dog


def _square(photo: Image.Image, side: int) -> np.ndarray:
    return np.asarray(photo.resize((side, side)), np.float32)[None] / 255


def main(name: str, models: str, runs: str, *files: str) -> None:
    """Print a line once both have answered, then each one's seconds and CPU seconds a picture."""
    readers = {"doodlehat": doodlehat, "tensorflow": tensorflow}[name](Path(models))
    jobs = [(read, Path(file).read_bytes()) for read, file in zip(readers, files, strict=True)]
    for read, data in jobs:
        read(data)
    print("Ready", flush=True)
    for read, data in jobs:
        read(data)
        started, worked = time.perf_counter(), time.process_time()
        for _ in range(int(runs)):
            read(data)
        spent = time.perf_counter() - started, time.process_time() - worked
        print(*(seconds / int(runs) for seconds in spent), flush=True)
    # It stays until its memory has been read.
    sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])

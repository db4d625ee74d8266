"""One side of `usual_way`, in a process of its own so that its start and memory are its own."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from classifier import Classifier, pictures
from classifier.ink.finder import Ink
from classifier.ink.sheet import Sheet, to_tensor
from classifier.model_folder import Manifest, find_model
from classifier.strokes import sheet_of

Reader = Callable[[bytes], object]

_STROKES = [[(0, 40), (50, 0), (100, 40), (0, 40)], [(10, 40), (10, 100), (90, 100), (90, 40)]]


def doodlehat(models: Path) -> tuple[Reader, Reader, Reader]:
    classifier = Classifier(models)
    return classifier.classify, classifier.classify, lambda _: classifier.classify_strokes(_STROKES)


def tensorflow(models: Path) -> tuple[Reader, Reader, Reader]:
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

    def read_sheet(sheet: Sheet) -> object:
        tensor = to_tensor(sheet)
        return doodles(np.stack([tensor, tensor[:, ::-1]])).numpy()

    def read_doodle(data: bytes) -> object:
        return read_sheet(Ink(pictures.decode(data)).sheet)

    def read_dog(data: bytes) -> object:
        photo = pictures.decode(data).convert("RGB")
        return is_dog(_square(photo, 224)).numpy(), breeds(_square(photo, 299)).numpy()

    return read_doodle, read_dog, lambda _: read_sheet(sheet_of(_STROKES))


def _square(photo: Image.Image, side: int) -> np.ndarray:
    return np.asarray(photo.resize((side, side)), np.float32)[None] / 255


def main(name: str, models: str, runs: str, *files: str) -> None:
    """Print a line once all have answered, then each one's seconds and CPU seconds a picture."""
    readers = {"doodlehat": doodlehat, "tensorflow": tensorflow}[name](Path(models))
    inputs = [*(Path(file).read_bytes() for file in files), b""]
    jobs = list(zip(readers, inputs, strict=True))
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

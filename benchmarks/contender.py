"""One side of `usual_way`, in a process of its own so that its start and memory are its own."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image
from threadpoolctl import threadpool_limits

from classifier import Classifier, pictures
from classifier.ink.finder import Ink
from classifier.ink.sheet import Sheet, draw_sheet, to_tensor
from classifier.model_folder import Manifest, find_model
from classifier.strokes import lines_of
from classifier.track import simplified, to_tracks

Reader = Callable[[bytes], object]

_STROKES = [[(0, 40), (50, 0), (100, 40), (0, 40)], [(10, 40), (10, 100), (90, 100), (90, 40)]]


def doodlehat(models: Path) -> tuple[Reader, Reader, Reader]:
    threadpool_limits(1, "blas")  # As the game does.
    classifier = Classifier(models)
    return classifier.classify, classifier.classify, lambda _: classifier.classify_strokes(_STROKES)


def tensorflow(models: Path) -> tuple[Reader, Reader, Reader]:
    """The same doodle networks and ink finder. For dogs, the classic project's two networks."""
    import keras
    import tensorflow as tf

    from training.doodle import network as for_pictures
    from training.export import load_weights
    from training.strokes import network as for_strokes

    def load(name: str, build: Callable[[int, str], keras.Model]) -> tf.types.experimental.Callable:
        folder = find_model(name, models)
        network = build(len(Manifest.read(folder).labels), "float32")
        network.set_weights(load_weights(folder))
        return tf.function(network)

    doodles = load("doodle", for_pictures.build_network)
    tracks = load("strokes", for_strokes.build_network)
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

    def read_strokes(_: bytes) -> object:
        lines = lines_of(_STROKES)
        return read_sheet(draw_sheet(lines)), tracks(to_tracks([simplified(lines)])).numpy()

    return read_doodle, read_dog, read_strokes


def _square(photo: Image.Image, side: int) -> np.ndarray:
    return np.asarray(photo.resize((side, side)), np.float32)[None] / 255


def _timed(read: Reader, data: bytes) -> tuple[float, float]:
    started, worked = time.perf_counter(), time.process_time()
    read(data)
    return time.perf_counter() - started, time.process_time() - worked


def main(name: str, models: str, runs: str, doodle: str, *dogs: str) -> None:
    """Print a line once all have answered. Then print each one's median seconds and CPU seconds,
    and the mean seconds of the dogs, some of which take several looks."""
    readers = {"doodlehat": doodlehat, "tensorflow": tensorflow}[name](Path(models))
    photos = [Path(dog).read_bytes() for dog in dogs]
    inputs = [[Path(doodle).read_bytes()] * int(runs), photos, [b""] * int(runs)]
    jobs = list(zip(readers, inputs, strict=True))
    for read, samples in jobs:
        read(samples[0])
    print("Ready", flush=True)
    for read, samples in jobs:
        read(samples[0])
        spent = np.array([_timed(read, data) for data in samples])
        mean = [spent[:, 0].mean()] if samples is photos else []
        print(*np.median(spent, axis=0), *mean, flush=True)
    # It stays until its memory has been read.
    sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])

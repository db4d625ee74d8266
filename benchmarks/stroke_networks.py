"""What each stroke network learns in equal CPU time: `python -m benchmarks.stroke_networks`."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import keras
import numpy as np
import typer
from keras import layers, ops

from classifier.track import FEATURES, LIFTED, STEPS, to_tracks
from training import metrics
from training.datasets.quickdraw import Drawings, Part, read_drawings
from training.doodle.batches import epoch_of, prior_of
from training.doodle.recipe import LEARNING_RATE, WEIGHT_DECAY
from training.loop import Schedule, fastest_precision, fit
from training.strokes.batches import track_batches
from training.strokes.network import build_network

_VALIDATED = 4000
_EVERY = 3
"""A third of a track's steps is about as many points as a QuickDraw drawing has."""


def googles_network(label_count: int, precision: str) -> keras.Model:
    """The recipe of TensorFlow's QuickDraw tutorial, on the moves between points."""
    keras.config.set_dtype_policy(precision)
    track = keras.Input((STEPS, FEATURES))
    points = track[:, ::_EVERY]
    moves = points[:, 1:, :2] - points[:, :-1, :2]
    x = ops.concatenate([moves, points[:, 1:, LIFTED : LIFTED + 1]], axis=-1)
    for width, size in ((48, 5), (64, 5), (96, 3)):
        x = layers.Conv1D(width, size, padding="same")(x)
    for _ in range(3):
        x = layers.Bidirectional(layers.LSTM(128, return_sequences=True))(x)
    keras.config.set_dtype_policy("float32")
    return keras.Model(track, layers.Dense(label_count)(ops.sum(x, axis=1)))


def compare(drawings: Drawings, minutes: float) -> None:
    epoch = epoch_of(drawings, favoured=())
    chosen = np.random.default_rng(0).permutation(drawings.indices(Part.VALIDATION))[:_VALIDATED]
    tracks = to_tracks([drawings.strokes(index) for index in chosen])
    print("| Network | Samples seen | Top-1 |\n|---|--:|--:|")
    for name, build in (("Google's", googles_network), ("Ours", build_network)):
        keras.utils.set_random_seed(0)
        model = build(len(drawings.words), fastest_precision())
        with TemporaryDirectory() as folder:
            samples = fit(
                model,
                track_batches(drawings, epoch, seed=0),
                Schedule(60 * minutes, LEARNING_RATE, WEIGHT_DECAY, time.process_time),
                log_prior=np.log(prior_of(drawings, epoch)).astype(np.float32),
                checkpoint=Path(folder, "checkpoint.npz"),
                on_step=lambda _: None,
            )
        top1 = metrics.top_k(model.predict(tracks, 500, verbose=0), drawings.labels[chosen], 1)
        print(f"| {name} | {samples:,} | {top1:.1%} |", flush=True)


def main(
    data: Annotated[Path, typer.Option(envvar="DOODLEHAT_DATA", help="The data folder.")],
    minutes: Annotated[float, typer.Option(min=0.01, help="Of CPU time, for each network.")] = 2,
) -> None:
    """Print a Markdown table of top-1 on validation drawings."""
    compare(read_drawings(data / "quickdraw" / "train"), minutes)


if __name__ == "__main__":
    typer.run(main)

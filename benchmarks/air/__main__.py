"""Prints the table. With `--cache`, a second run only turns the stored sightings into guesses."""

import csv
import json
import math
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from typing import Annotated

import cv2
import numpy as np
import typer

from benchmarks.air import puppet
from benchmarks.air.made import MadeClips
from benchmarks.air.scores import Row, in_top_3, share
from benchmarks.figures import print_table
from bot.cli.console import fail, muted_libraries
from bot.settings import load_settings
from classifier import Classifier, NoTrailError, Reading
from classifier.air.clips import frames_of
from classifier.air.tracker import track
from classifier.strokes import parse_drawing

SHAPES = ("circle", "triangle", "star", "zigzag")

_NEAR_PIXELS = 15
_TIMED_SECONDS = 10
_TIMED_RATE = 30


def main(
    data: Annotated[Path, typer.Option(envvar="DOODLEHAT_DATA", help="The data folder.")],
    clips: Annotated[int, typer.Option(min=1, help="How many clips to make.")] = 240,
    runs: Annotated[int, typer.Option(min=0, help="Timed runs for each speed.")] = 3,
    cache: Annotated[Path | None, typer.Option(help="Keeps the made clips' sightings.")] = None,
) -> None:
    """Measure the tracker on real clips, and the guesses on real paths and made clips."""
    cv2.setNumThreads(1)
    with muted_libraries():
        classifier = Classifier(load_settings().models_dir)
        if not classifier.tracer.installed:
            fail("Run `doodlehat setup` first.")
        rows = [
            *real_clips(classifier, data / "air"),
            real_paths(classifier, data / "air"),
            *MadeClips(classifier, data, cache).rows(clips),
            *(speeds(classifier, data / "air", runs) if runs else ()),
        ]
    print_table("Air drawing", ["Measure", "Inputs", "Result"], rows)


def real_clips(classifier: Classifier, air: Path) -> Iterator[Row]:
    tips = defaultdict(list)
    with (air / "labels.csv").open() as file:
        for row in csv.DictReader(file):
            tips[row["file"]].append((float(row["index_x"]), float(row["index_y"])))
    errors, pointing = [], []
    for name, labels in tips.items():
        frames = list(frames_of((air / name).read_bytes()))
        label_at = {frame.time: label for frame, label in zip(frames, labels, strict=True)}
        for sighting in track(classifier.tracer.load(), frames):
            if sighting.hand:
                errors.append(math.dist(sighting.hand.tip, label_at[sighting.time]))
                pointing.append(sighting.hand.pointing > 0)
    count, found = sum(map(len, tips.values())), f"{len(errors)} frames"
    yield "Real clips: hand found", f"{count} frames", f"{len(errors) / count:.1%}"
    near = fmean(error <= _NEAR_PIXELS for error in errors)
    yield f"Of those, fingertip within {_NEAR_PIXELS} px", found, f"{near:.1%}"
    yield "Of those, finger seen as raised", found, f"{fmean(pointing):.1%}"


def real_paths(classifier: Classifier, air: Path) -> Row:
    """Only the odd lines count. The even ones are for tuning."""
    lines = (air / "trajectories.ndjson").read_text().splitlines()[1::2]
    hits = [
        in_top_3(word, classifier.classify_strokes(parse_drawing(line), Reading.AIR))
        for line in lines
        if (word := json.loads(line)["word"]) in SHAPES
    ]
    return "Real circles, triangles, stars and zigzags: top-3", f"{len(hits)} paths", share(hits)


def speeds(classifier: Classifier, air: Path, runs: int) -> Iterator[Row]:
    hand, style = puppet.Puppet(air), puppet.Style(rate=_TIMED_RATE)
    turns = np.linspace(0, 6 * math.tau, _TIMED_SECONDS * _TIMED_RATE)
    circling = [(puppet.POINTING, 110 * np.array([math.cos(t), math.sin(t)]) + 200) for t in turns]
    away = [(pose, point + 1000) for pose, point in circling]
    for name, script, size in (
        ("640×480", circling, puppet.SIZE),
        ("1920×1080", circling, (1920, 1080)),
        ("640×480, no hand", away, puppet.SIZE),
    ):
        frames = (
            replace(frame, pixels=np.asarray(cv2.resize(frame.pixels, size), np.uint8))
            for frame in hand.film(script, style)
        )
        clip = puppet.encoded(frames, _TIMED_RATE)
        seconds = median(_seconds_to_read(classifier, clip) for _ in range(runs))
        result = f"{seconds:.1f} s, {_TIMED_SECONDS / seconds:.1f}× real time"
        yield f"A made clip of {_TIMED_SECONDS} s at {_TIMED_RATE} frames a second", name, result


def _seconds_to_read(classifier: Classifier, clip: bytes) -> float:
    """Processor time, so it is what one core would take."""
    started = time.process_time()
    with suppress(NoTrailError):
        classifier.classify(clip, Reading.AIR)
    return time.process_time() - started


if __name__ == "__main__":
    typer.run(main)

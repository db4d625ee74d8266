"""The classifier beside the usual way to do its job, which is through TensorFlow itself."""

import sys
import time
from pathlib import Path
from random import Random
from subprocess import DEVNULL, PIPE, Popen

import psutil

from benchmarks.bench import Bench
from benchmarks.figures import duration, megabytes, print_table

_MEASURES = (
    ("Start, to the first doodle and dog", duration),
    ("A doodle", duration),
    ("A doodle, in CPU time", duration),
    ("The median dog", duration),
    ("The median dog, in CPU time", duration),
    ("The mean dog", duration),
    ("Canvas strokes", duration),
    ("Canvas strokes, in CPU time", duration),
    ("Memory afterwards", megabytes),
)


def measure(bench: Bench) -> None:
    sides = zip(_MEASURES, _figures(bench, "doodlehat"), _figures(bench, "tensorflow"), strict=True)
    rows = [
        [name, show(ours), show(theirs), f"{theirs / ours:.1f}×"]
        for (name, show), ours, theirs in sides
    ]
    print_table("Against the usual way", ["Measure", "Doodlehat", "TensorFlow", "Ratio"], rows)


def _figures(bench: Bench, name: str) -> list[float]:
    doodle, dog = (each.file for each in bench.samples[:2])
    # Beside the small dog's folder are those of the other test dogs.
    dogs = Random(0).sample(sorted(dog.parents[1].glob("*/[!.]*")), min(8 * bench.runs, 1000))
    arguments = [name, bench.models, 2 * bench.runs, doodle, dog, *dogs]
    command = [sys.executable, "-m", "benchmarks.contender", *map(str, arguments)]
    started, root = time.perf_counter(), Path(__file__).parents[1]
    with Popen(command, cwd=root, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True) as child:
        assert child.stdout
        assert child.stdout.readline(), f"This failed: {' '.join(command)}"
        figures = [time.perf_counter() - started]
        figures += map(float, "".join(child.stdout.readline() for _ in range(3)).split())
        return [*figures, psutil.Process(child.pid).memory_info().rss]

"""Timing, and the Markdown that reports it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np


class Timings:
    """The first is a warm-up, and doesn't count."""

    def __init__(self) -> None:
        self._seconds: list[float] = []

    @contextmanager
    def one(self) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self._seconds.append(time.perf_counter() - started)

    def percentile(self, rank: int) -> float:
        return float(np.percentile(self._seconds[1:], rank))

    def cells(self) -> list[str]:
        return [duration(self.percentile(rank)) for rank in (50, 95)]


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{int(seconds < 0.01)}f} ms"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"


def print_table(title: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    lines = ("| " + " | ".join(row) + " |" for row in (columns, ["---"] * len(columns), *rows))
    print(f"### {title}", "", *lines, "", sep="\n", flush=True)

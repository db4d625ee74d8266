"""How commands talk to the terminal. Results go to stdout, and everything else to stderr."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import NoReturn

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TimeRemainingColumn

stderr = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


def fail(sentence: str) -> NoReturn:
    stderr.print(sentence, style="red")
    raise SystemExit(1)


@contextmanager
def muted_libraries() -> Iterator[None]:
    """LiteRT and TensorFlow announce themselves on stderr from C++, and no setting stops them.

    What Python writes still gets through.
    """
    with (
        os.fdopen(os.dup(2), "w", 1, sys.stderr.encoding, "backslashreplace") as real,
        Path(os.devnull).open("wb") as nowhere,
        redirect_stderr(real),
    ):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(real.fileno(), 2)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, float], None]]:
    """Yield a callback that shows a bar for each stage, or one line if stderr is no terminal."""
    stages: dict[str, TaskID] = {}
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=stderr, disable=not stderr.is_terminal, redirect_stdout=False
    ) as bars:

        def show(stage: str, done: float) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage, total=1)
                if bars.disable:
                    stderr.print(f"{stage}…")
            bars.update(stages[stage], completed=done)

        yield show

"""`doodlehat classify`: read pictures, clips and QuickDraw files from a shell."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.console import muted_libraries, progress_bars, stderr
from bot.cli.install import Part, install_models
from bot.settings import load_settings
from classifier import (
    Classifier,
    ClassifierError,
    HandsMissingError,
    ModelMissingError,
    Reading,
    UnreadableError,
    Verdict,
)
from classifier.air.clips import is_clip
from classifier.files import files_under
from classifier.pictures import read_file
from classifier.strokes import is_ndjson, ndjson_lines, parse_drawing

Result = Verdict | ClassifierError

_MANY_INPUTS = 20


def classify(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Pictures, clips, folders or QuickDraw files."),
    ],
    reading: Annotated[
        Reading, typer.Option("--as", case_sensitive=False, help="How to read them.")
    ] = Reading.AUTO,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object for each result.")
    ] = False,
) -> None:
    """Say what each picture, clip or drawing shows."""
    files = [file for path in paths for file in files_under(path)]
    if not files:
        stderr.print("There are no files there.")
    with muted_libraries():
        reader = _Reader(Classifier(load_settings().models_dir), reading)
    # On a shared terminal, results go through the bar's console so that they appear above it.
    out = stderr if sys.stdout.isatty() and stderr.is_terminal else Console()
    many = len(files) >= _MANY_INPUTS or any(is_ndjson(Path(file)) for file in files)
    failed = False
    with progress_bars() if many and stderr.is_terminal else nullcontext() as progress:
        for count, (name, result, done) in enumerate(reader.results(files)):
            failed |= isinstance(result, ClassifierError)
            if as_json:
                out.out(json.dumps(_record(name, result)), highlight=False)
            else:
                out.print(_row(name, result, with_header=count == 0), highlight=False)
            if progress:
                progress("Classifying", done)
    raise typer.Exit(int(failed))


class _Reader:
    def __init__(self, classifier: Classifier, reading: Reading) -> None:
        self._classifier = classifier
        self._reading = reading

    def results(self, files: list[str]) -> Iterator[tuple[str, Result, float]]:
        """Each input's name and result, and the share of the work that is then done."""
        for count, file in enumerate(files):
            for name, result, done in self._results_of(file):
                yield name, result, (count + done) / len(files)

    def _results_of(self, file: str) -> Iterator[tuple[str, Result, float]]:
        if not is_ndjson(Path(file)):
            yield file, self._try(partial(self._read_file, Path(file))), 1
            return
        try:
            size, read = Path(file).stat().st_size, 0
            for number, line in ndjson_lines(Path(file)):
                read += len(line)
                result = self._try(partial(self._read_line, line))
                yield f"{file}:{number}", result, read / max(size, read)
        except OSError as error:
            yield file, UnreadableError.from_os_error(error), 1
        except UnreadableError as error:
            yield file, error, 1

    def _read_file(self, file: Path) -> Verdict:
        data, classifier = read_file(file), self._classifier
        if self._reading is Reading.DOG or not is_clip(data):
            return classifier.classify(data, self._reading)
        failure = self._hands_failure
        try:
            return classifier.classify(data, self._reading)
        except HandsMissingError as error:
            raise HandsMissingError(str(failure or error)) from None

    def _read_line(self, line: str) -> Verdict:
        return self._classifier.classify_strokes(parse_drawing(line), self._reading)

    def _try(self, read: Callable[[], Verdict]) -> Result:
        try:
            try:
                verdict = read()
            except HandsMissingError:
                raise
            except ModelMissingError:
                return self._setup_failure or read()
            return read() if verdict.provisional and not self._setup_failure else verdict
        except ClassifierError as error:
            return error

    @cached_property
    def _setup_failure(self) -> ModelMissingError | None:
        """Set up the photo model. That is tried once, however many photos need it."""
        try:
            install_models()
        except ModelMissingError as error:
            return error
        return None

    @cached_property
    def _hands_failure(self) -> ModelMissingError | None:
        """Set up the hand models, once, and load them out of earshot."""
        tracer = self._classifier.tracer
        try:
            if not tracer.installed:
                install_models(Part.HANDS)
            with muted_libraries():
                tracer.load()
        except ModelMissingError as error:
            return error
        return None


def _record(name: str, result: Result) -> dict[str, object]:
    if isinstance(result, ClassifierError):
        return {"input": name, "error": str(result)}
    guesses = [{"label": g.label, "probability": round(g.probability, 6)} for g in result.guesses]
    return {"input": name, "kind": result.kind, "guesses": guesses, "house": result.house}


def _row(name: str, result: Result, *, with_header: bool) -> Table:
    """One row as a table of its own. Its columns are fixed, so rows line up as they stream out."""
    table = Table(box=None, show_header=with_header, expand=True, pad_edge=False)
    table.add_column("Input", ratio=2, overflow="fold")
    table.add_column("Kind", width=6, style="cyan")
    table.add_column("Guesses", ratio=3, overflow="fold")
    table.add_column("House", width=11, style="magenta")
    shown = Text("".join(char if char.isprintable() else "?" for char in name))
    if isinstance(result, ClassifierError):
        table.add_row(shown, Text("error", "red"), Text(str(result), "red"), "")
        return table
    guesses = Text(", ").join(
        Text(f"{guess.label} {guess.probability:.0%}", "dim" if rank else "bold")
        for rank, guess in enumerate(result.guesses[:3])
    )
    table.add_row(shown, result.kind, guesses or Text(result.sees or ""), result.house)
    return table

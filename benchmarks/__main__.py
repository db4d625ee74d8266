"""`python -m benchmarks`: print the tables of docs/speed.md."""

import asyncio
import os
import platform
import re
import shutil
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks import play, retraining, startup, uploads, usual_way
from benchmarks.bench import Bench, make_samples
from bot.cli.console import fail, muted_libraries
from bot.settings import load_settings
from classifier.photo.backbone import BACKBONE_FOLDER, is_installed

SHARED = Path(__file__).parents[2] / "shared"


class Part(StrEnum):
    STARTUP = "startup"
    UPLOADS = "uploads"
    PLAY = "play"
    RETRAINING = "retraining"
    USUAL_WAY = "usual-way"


def main(
    parts: Annotated[list[Part] | None, typer.Argument(show_default="all")] = None,
    runs: Annotated[int, typer.Option(min=1, help="Timed runs for each figure.")] = 20,
    ledger_rows: Annotated[int, typer.Option(min=1)] = 1_000_000,
) -> None:
    """Measure speed and memory. Nothing else should be running."""
    models = load_settings().models_dir
    if not is_installed(models):
        fail("Run `doodlehat setup` first.")
    if not SHARED.is_dir():
        fail(f"This needs the dog photos and the API specs in {SHARED}.")
    print(f"{_processor()}, {os.cpu_count()} cores, Python {platform.python_version()}.\n")
    with TemporaryDirectory() as folder, muted_libraries():
        home, dog = Path(folder), min((SHARED / "data/dogs/test/pug").iterdir())
        shutil.copytree(models / BACKBONE_FOLDER, home / "models" / BACKBONE_FOLDER)
        bench = Bench(home, make_samples(home, dog), runs)
        for part in parts or Part:
            match part:
                case Part.STARTUP:
                    asyncio.run(startup.measure(bench))
                case Part.UPLOADS:
                    asyncio.run(uploads.measure(bench))
                case Part.PLAY:
                    asyncio.run(play.measure(bench, ledger_rows))
                case Part.RETRAINING:
                    asyncio.run(retraining.measure(bench))
                case Part.USUAL_WAY:
                    usual_way.measure(bench)


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    return f"{named[1] if named else platform.machine()}, {platform.system()}"


app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(main)
app()

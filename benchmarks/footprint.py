"""`python -m benchmarks.footprint`: peak memory and disk for set-up, play and retraining."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer

from benchmarks.bench import make_samples
from benchmarks.figures import megabytes, print_table
from bot.settings import load_settings
from tests.cli.process import Doodlehat, answer, environment, in_room

_SAMPLE_SECONDS = 0.25


def main(
    data: Annotated[Path, typer.Option(exists=True, resolve_path=True, help="The training data.")],
    models: Annotated[list[str] | None, typer.Argument(show_default="doodle")] = None,
    minutes: Annotated[float, typer.Option(help="For each retraining.")] = 3,
) -> None:
    """Start from an empty data folder, which downloads the outside models."""
    with TemporaryDirectory() as home:
        rows = asyncio.run(_rows(Path(home), data, models or ["doodle"], minutes))
    print_table("Peak memory and disk", ["Job", "Memory", "Disk, at most", "Disk, kept"], rows)


async def _rows(home: Path, data: Path, models: list[str], minutes: float) -> list[list[str]]:
    outside = load_settings().outside_models or ""
    env = environment(home, DOODLEHAT_MODELS=outside, HF_HUB_OFFLINE=0, HF_HOME=home / "hub")

    async def command(name: str, *arguments: object) -> list[str]:
        hat = await Doodlehat.start(*arguments, cwd=home, env=env)
        figures = await _watch(hat, home, hat.process.wait())
        assert await hat.ended() == 0, hat.err
        return [name, *figures]

    rows = [await command("Setting up the dog model", "setup", "dog")]
    hat = await Doodlehat.start(cwd=home, env=env)
    try:
        rows.append(["Play", *await _watch(hat, home, _play(hat, data))])
    finally:
        await hat.stop()
    for model in models:
        options = ("--data", data, "--minutes", minutes)
        rows.append(await command(f"Retraining `{model}`", "train", model, *options))
    return rows


async def _play(hat: Doodlehat, data: Path) -> None:
    with TemporaryDirectory() as folder:
        samples = make_samples(Path(folder), min((data / "dogs/test/pug").iterdir()))
        async with in_room(await hat.ready()) as owner:
            for sample in samples:
                assert (await answer(owner, picture=sample.file.read_bytes())).picture


async def _watch(hat: Doodlehat, home: Path, work: Awaitable[object]) -> list[str]:
    """Sample the memory of the process and its children, and the growth of the data folder."""
    working, process = asyncio.ensure_future(work), psutil.Process(hat.process.pid)
    before, memory, disk = _size(home), 0, 0
    while not working.done():
        with suppress(psutil.Error, FileNotFoundError):
            family = process, *process.children(recursive=True)
            memory = max(memory, sum(each.memory_info().rss for each in family))
            disk = max(disk, _size(home) - before)
        await asyncio.wait([working], timeout=_SAMPLE_SECONDS)
    working.result()
    kept = _size(home) - before
    return [megabytes(size) for size in (memory, max(disk, kept), kept)]


def _size(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*"))


if __name__ == "__main__":
    typer.run(main)

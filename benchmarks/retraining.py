"""How much a training in the background slows the hat's replies."""

from benchmarks.bench import Bench
from benchmarks.figures import duration, print_table
from benchmarks.uploads import describe, through_platform
from tests.cli.trainer import trainers
from tests.platforms.web import table as room
from tests.training.tiny_data import write_public


async def measure(bench: Bench) -> None:
    quiet = await through_platform(bench, "quiet", room)
    data = write_public(bench.home / "public")
    async with trainers(bench.home) as start:
        options = ("--fresh", "--data", data, "--out", bench.home / "trained")
        trainer = await start("doodle", *options, minutes=10)
        await trainer.reaches("Training", done=0.01)
        busy = await through_platform(bench, "busy", room)
        assert trainer.process.returncode is None, "The training ended too soon."
    rows = []
    for sample, *timings in zip(bench.samples, quiet, busy, strict=True):
        alone, beside = (each.percentile(50) for each in timings)
        rows.append([describe(sample), duration(alone), duration(beside), f"{beside / alone:.1f}×"])
    columns = ["Upload to the room", "Alone", "While training", "Ratio"]
    print_table("Replies during a retraining (median)", columns, rows)

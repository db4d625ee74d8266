"""From a picture to the hat's answer, through each interface."""

import json
from typing import Any

from PIL import Image

from benchmarks.bench import Bench, Sample, open_game
from benchmarks.figures import Timings, print_table
from classifier import Classifier
from tests.cli.process import Doodlehat, environment
from tests.platforms.discord import table as discord
from tests.platforms.telegram import table as telegram
from tests.platforms.web import table as room

_PLATFORMS = {"Room": room, "Discord": discord, "Telegram": telegram}
_SECONDS_BETWEEN_UPLOADS = 30
"""On the game's clock, so that no rate limit is reached."""


async def measure(bench: Bench) -> None:
    classifier = Classifier(bench.models)
    timings = {"Library": [_library(bench, classifier, sample) for sample in bench.samples]}
    for name, platform in _PLATFORMS.items():
        timings[name] = await through_platform(bench, name, platform)
    timings["`doodlehat classify`"] = [await _command(bench, sample) for sample in bench.samples]
    rows = [[name, *(" / ".join(t.cells()) for t in row)] for name, row in timings.items()]
    columns = ["Through", *map(describe, bench.samples)]
    print_table("Upload to reply (median / 95th percentile)", columns, rows)


def describe(sample: Sample) -> str:
    with Image.open(sample.file) as picture:
        size = f"{picture.width}×{picture.height} {picture.format}"
    return f"{sample.name}, {size}, {sample.file.stat().st_size / 1000:,.0f} kB"


def _library(bench: Bench, classifier: Classifier, sample: Sample) -> Timings:
    timings, data = Timings(), sample.file.read_bytes()
    for _ in range(bench.runs + 1):
        with timings.one():
            verdict = classifier.classify(data)
        assert verdict.kind is sample.kind, f"{sample.name} was read as {verdict.kind}."
    return timings


async def through_platform(bench: Bench, name: str, platform: Any) -> list[Timings]:
    row = []
    async with open_game(bench, name) as (game, clock), platform.open_table(game, 1) as table:
        [seat] = table.seats
        for sample in bench.samples:
            timings, data = Timings(), sample.file.read_bytes()
            for _ in range(bench.runs + 1):
                clock.now += _SECONDS_BETWEEN_UPLOADS
                before = {message.id for message in table.public + seat.private}
                with timings.one():
                    await seat.upload(data)
                assert any(m.picture for m in table.public + seat.private if m.id not in before)
            row.append(timings)
        assert not table.refusals, table.refusals
    return row


async def _command(bench: Bench, sample: Sample) -> Timings:
    timings, env = Timings(), environment(bench.home)
    for _ in range(bench.process_runs + 1):
        with timings.one():
            run = await Doodlehat.start("classify", "--json", sample.file, cwd=bench.home, env=env)
            await run.ended()
        assert json.loads(run.out)["kind"] == sample.kind
    return timings

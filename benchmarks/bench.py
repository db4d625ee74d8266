"""What the measurements of speed share: their inputs, and a game whose clock they move."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.scenes.paper import photographed
from benchmarks.scenes.pen import encoded
from bot.game import Game
from classifier import Classifier, Kind
from storage import Database
from tests.play.pens import picture_of

_PHONE_PHOTO_SIDE = 4000


@dataclass(frozen=True)
class Sample:
    name: str
    kind: Kind
    file: Path


@dataclass(frozen=True)
class Bench:
    home: Path
    """A data folder of its own, with the dog model set up."""
    samples: list[Sample]
    runs: int

    @property
    def models(self) -> Path:
        return self.home / "models"

    @property
    def process_runs(self) -> int:
        """For what starts a process each time, and so takes a second."""
        return max(1, self.runs // 4)


class Clock:
    def __init__(self) -> None:
        self.now = time.time()

    def __call__(self) -> float:
        return self.now


@asynccontextmanager
async def open_game(bench: Bench, name: str) -> AsyncIterator[tuple[Game, Clock]]:
    clock, classifier = Clock(), Classifier(bench.models)
    database = Database(f"sqlite:///{bench.home / name}.sqlite")
    game = Game(database, classifier, public_url="https://hat.example", clock=clock)
    try:
        yield game, clock
    finally:
        await game.close()


def make_samples(folder: Path, dog: Path) -> list[Sample]:
    """A small doodle and a small dog, and then each as a phone's camera would give it."""
    doodle = folder / "doodle"
    doodle.write_bytes(picture_of("umbrella", 0))
    with Image.open(doodle) as drawing, Image.open(dog) as photo:
        on_paper = Image.open(BytesIO(photographed(drawing.convert("RGB"), Random(0))))
        large = {"large doodle": on_paper, "large dog": photo.convert("RGB")}
        for name, picture in large.items():
            size = (_PHONE_PHOTO_SIDE, _PHONE_PHOTO_SIDE * 3 // 4)
            size = size if picture.width >= picture.height else (size[1], size[0])
            (folder / name).write_bytes(encoded(_grainy(picture.resize(size)), "JPEG", quality=90))
    return [
        Sample("Doodle", Kind.DOODLE, doodle),
        Sample("Dog", Kind.DOG, dog),
        Sample("Doodle on paper", Kind.DOODLE, folder / "large doodle"),
        Sample("Large dog", Kind.DOG, folder / "large dog"),
    ]


def _grainy(picture: Image.Image) -> Image.Image:
    """A sensor's noise, without which the file would be far quicker to decode than a real one."""
    return Image.blend(picture, Image.effect_noise(picture.size, 64).convert("RGB"), 0.05)

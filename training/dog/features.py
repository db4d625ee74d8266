"""Run the backbone over the training photos, and keep what it saw for the next run."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from classifier.photo.backbone import Backbone, Floats
from classifier.photo.finding import FAINTEST_HINT
from classifier.photo.looks import EDITION, Looks
from classifier.verdict import Kind
from training.datasets.photos import Photo
from training.dog.augment import set_in, vary
from training.progress import Progress, track

_VARIATIONS = {Kind.DOG: 1 / 20, Kind.PERSON: 3, Kind.OTHER: 1}
"""For each photo. Dogs are so many that varying a few is enough."""
_SHRUNK_SHARE = {Kind.DOG: 1 / 25, Kind.PERSON: 0, Kind.OTHER: 1 / 6}
"""Other things are set in scenes too, so that a pasted edge doesn't come to mean a dog."""

Recall = Callable[[str, Callable[[], Image.Image]], Looks]


@dataclass(frozen=True)
class Example:
    photo: Photo
    looks: Looks
    views: list[Floats]
    """The features of every way in which a photo like this may come to be judged."""


@contextmanager
def remembered_looks(models: Path) -> Iterator[Recall]:
    """A run that is stopped, or repeated with a few more photos, looks only at the new ones."""
    backbone = Backbone(models)
    with closing(sqlite3.connect(models / f".dog-features-{EDITION}.sqlite")) as store:
        store.execute("pragma synchronous = off")
        store.execute("create table if not exists kept (key text primary key, value blob)")

        def memory(picture: str, name: str, look: Callable[[], Floats]) -> Floats:
            key = f"{picture} {name}"
            if row := store.execute("select value from kept where key = ?", (key,)).fetchone():
                return np.frombuffer(row[0], np.float32)
            value = look()
            with store:
                store.execute("insert or replace into kept values (?, ?)", (key, value.tobytes()))
            return value

        yield lambda key, picture: Looks(backbone, picture, partial(memory, key))


def read_examples(photos: list[Photo], recall: Recall, progress: Progress) -> list[Example]:
    scenes = sorted((p for p in photos if p.kind is Kind.OTHER), key=lambda scene: scene.digest)
    return [_example(p, scenes, recall) for p in track(photos, "Looking at photos", progress)]


def _example(photo: Photo, scenes: list[Photo], recall: Recall) -> Example:
    looks, rng = recall(photo.digest, photo.open), _dice(photo, 0)
    views = [looks.glance.features]
    if looks.glance.hint >= FAINTEST_HINT:
        views += [looks.twice] if photo.kind is Kind.DOG else [looks.twice, looks.part.twice]
    for number in range(1, 1 + int(_VARIATIONS[photo.kind] + rng.random())):
        varied = recall(f"{photo.digest} varied {number}", partial(_varied, photo, number))
        views.append(varied.glance.features)
    if scenes and rng.random() < _SHRUNK_SHARE[photo.kind]:
        scene = scenes[rng.integers(len(scenes))]
        shrunk = recall(f"{photo.digest} in {scene.digest}", partial(shrunk_into, photo, scene))
        views.append(shrunk.part.twice)
    return Example(photo, looks, views)


def shrunk_into(photo: Photo, scene: Photo) -> Image.Image:
    return set_in(photo.open(), scene.open(), _dice(photo, 1))


def _varied(photo: Photo, number: int) -> Image.Image:
    return vary(photo.open(), _dice(photo, number))


def _dice(photo: Photo, number: int) -> np.random.Generator:
    return np.random.default_rng([int(photo.digest, 16), number])

"""Run the backbone over the training photos, and keep what it saw for the next run."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from classifier.photo.backbone import Backbone, Floats
from classifier.photo.looks import EDITION, Look, close_look, first_look
from classifier.verdict import Kind
from training.datasets.photos import Photo
from training.dog.augment import vary
from training.progress import Progress, track

_VARIED_PEOPLE = 3
_ONE_DOG_IN = 20
"""Dogs are so many that varying a few is enough."""


@dataclass(frozen=True)
class Example:
    photo: Photo
    size: tuple[int, int]
    first: Look
    close: Floats
    varied: list[Floats]


def read_examples(
    photos: list[Photo], backbone: Backbone, models: Path, progress: Progress
) -> list[Example]:
    """A run that is stopped, or repeated with a few more photos, looks only at the new ones."""
    with closing(sqlite3.connect(models / f".dog-features-{EDITION}.sqlite")) as store:
        store.execute("pragma synchronous = off")
        store.execute("create table if not exists kept (key text primary key, value blob)")
        return [
            _example(photo, backbone, partial(_kept, store))
            for photo in track(photos, "Looking at photos", progress)
        ]


def _example(
    photo: Photo, backbone: Backbone, kept: Callable[[str, Callable[[], Floats]], Floats]
) -> Example:
    def both_looks() -> Floats:
        picture = photo.open()
        first = first_look(backbone, picture)
        close = close_look(backbone, picture, first.box)
        return np.hstack([picture.size, first.box, first.hint, first.features, close])

    def varied_look(number: int) -> Floats:
        rng = np.random.default_rng([int(photo.digest, 16), number])
        return first_look(backbone, vary(photo.open(), rng)).features

    looks = kept(photo.digest, both_looks)
    width, height, left, top, right, bottom = map(int, looks[:6])
    features, close = looks[7:].reshape(2, -1)
    varied = [
        kept(f"{photo.digest} {number}", partial(varied_look, number))
        for number in range(_variations(photo))
    ]
    first = Look(features, (left, top, right, bottom), float(looks[6]))
    return Example(photo, (width, height), first, close, varied)


def _variations(photo: Photo) -> int:
    if photo.kind is Kind.DOG:
        return int(int(photo.digest, 16) % _ONE_DOG_IN == 0)
    return _VARIED_PEOPLE if photo.kind is Kind.PERSON else 1


def _kept(store: sqlite3.Connection, key: str, compute: Callable[[], Floats]) -> Floats:
    if row := store.execute("select value from kept where key = ?", (key,)).fetchone():
        return np.frombuffer(row[0], np.float32)
    value = compute().astype(np.float32)
    with store:
        store.execute("insert or replace into kept values (?, ?)", (key, value.tobytes()))
    return value

"""Run the networks over the training photos, and keep what they saw for the next run."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from classifier.photo.backbone import Backbone, Floats
from classifier.photo.expert import Expert
from classifier.photo.finding import FAINTEST_HINT, FAINTEST_SPOT
from classifier.photo.looks import EDITION, Looks
from classifier.verdict import Kind
from training.datasets.photos import Photo
from training.dog.augment import set_in, vary
from training.dog.scribbles import scribble
from training.progress import Progress, track

_VARIATIONS = {Kind.DOG: 1 / 20, Kind.PERSON: 3, Kind.OTHER: 1}
"""For each photo. Dogs are so many that varying a few is enough."""
_SHRUNK_SHARE = {Kind.DOG: 1 / 25, Kind.PERSON: 0, Kind.OTHER: 1 / 6}
"""Other things are set in scenes too, so that a pasted edge doesn't come to mean a dog."""
_MOST_SCRIBBLES = 300


@dataclass(frozen=True)
class Example:
    photo: Photo
    looks: Looks
    views: list[Floats]
    """The features of every way in which a photo like this may come to be judged."""
    opinions: list[Floats]
    """The expert's, which is empty without one. The first is of the photo as it is."""


class Recall:
    """A run that is stopped, or repeated with a few more photos, looks only at the new ones."""

    def __init__(self, models: Path, store: sqlite3.Connection) -> None:
        self.backbone, self.expert, self._store = Backbone(models), Expert(models), store
        store.execute("pragma synchronous = off")
        store.execute("create table if not exists kept (key text primary key, value blob)")

    def __call__(self, key: str, picture: Callable[[], Image.Image]) -> Looks:
        def memory(name: str, look: Callable[[], Floats]) -> Floats:
            return self.keep(f"{key} {name}", look)

        return Looks(self.backbone, self.expert, picture, memory)

    def keep(self, key: str, look: Callable[[], Floats]) -> Floats:
        if row := self._store.execute("select value from kept where key = ?", (key,)).fetchone():
            return np.frombuffer(row[0], np.float32)
        value = look()
        with self._store:
            self._store.execute("insert or replace into kept values (?, ?)", (key, value.tobytes()))
        return value


@contextmanager
def remembered_looks(models: Path) -> Iterator[Recall]:
    with closing(sqlite3.connect(models / f".dog-features-{EDITION}.sqlite")) as store:
        yield Recall(models, store)


def read_examples(
    photos: list[Photo], spotter: Floats, recall: Recall, progress: Progress
) -> list[Example]:
    scenes = _scenes_among(photos)
    return [
        _example(photo, scenes, spotter, recall)
        for photo in track(photos, "Looking at photos", progress)
    ]


def read_scribbles(photos: list[Photo], recall: Recall, progress: Progress) -> list[Floats]:
    """A made-up drawing for each scene."""
    return [
        recall(f"{scene.digest} scribbled", partial(_scribbled, scene)).glance.features
        for scene in track(_scenes_among(photos)[:_MOST_SCRIBBLES], "Looking at drawings", progress)
    ]


def _scenes_among(photos: list[Photo]) -> list[Photo]:
    return sorted((p for p in photos if p.kind is Kind.OTHER), key=lambda scene: scene.digest)


def _example(photo: Photo, scenes: list[Photo], spotter: Floats, recall: Recall) -> Example:
    looks, rng = recall(photo.digest, photo.open), dice(photo, 0)
    views, searched = [looks.glance.features], []
    if looks.glance.hint >= FAINTEST_HINT:
        views.append(looks.twice)
        searched += [] if photo.kind is Kind.DOG else [looks]
    for number in range(1, 1 + int(_VARIATIONS[photo.kind] + rng.random())):
        varied = recall(f"{photo.digest} varied {number}", partial(_varied, photo, number))
        views.append(varied.glance.features)
    if scenes and rng.random() < _SHRUNK_SHARE[photo.kind]:
        scene = scenes[rng.integers(len(scenes))]
        key = f"{photo.digest} in {scene.digest}"
        searched.append(recall(key, partial(shrunk_into, photo, scene)))
    spots = [(each, each.search(spotter)) for each in searched]
    parts = [each.within(spot.box) for each, spot in spots if spot.strength >= FAINTEST_SPOT]
    opinions = [each.opinion for each in (looks, *parts) if each.opinion is not None]
    return Example(photo, looks, views + [part.twice for part in parts], opinions)


def shrunk_into(photo: Photo, scene: Photo) -> Image.Image:
    return set_in(photo.open(), scene.open(), dice(photo, 1))


def _varied(photo: Photo, number: int) -> Image.Image:
    return vary(photo.open(), dice(photo, number))


def _scribbled(scene: Photo) -> Image.Image:
    return scribble(scene.open(), dice(scene, 1))


def dice(photo: Photo, number: int) -> np.random.Generator:
    return np.random.default_rng([int(photo.digest, 16), number])

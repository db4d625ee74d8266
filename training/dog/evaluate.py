"""Measure the live dog model on labelled photos, read just as the game reads them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from classifier import Classifier, Guess, Kind
from classifier.photo.head import KINDS
from training import metrics
from training.datasets.photos import Photo, files_in, list_photos
from training.dog.features import shrunk_into
from training.progress import Progress, silent, track
from training.report import Report, Table

_ROWS = 10
_ONE_SHRUNK_IN = 3
_CLASSIC_BREEDS = Path("dogs") / "udacity-133.txt"


@dataclass(frozen=True)
class Answer:
    photo: Photo
    kind: Kind
    guesses: list[Guess]
    classic: str | None
    """The best guess among the classic project's breeds."""

    def is_among(self, best: int) -> bool:
        return self.kind is Kind.DOG and any(
            g.label == self.photo.breed for g in self.guesses[:best]
        )


def evaluate(data: Path, models: Path, progress: Progress = silent) -> Report:
    """`data` holds any of `dogs/test`, `people/test`, `other/test` and `person_with_dog`."""
    classifier, photos = Classifier(models), list_photos(data, "test")
    listed = data / _CLASSIC_BREEDS
    classic = listed.read_text(encoding="utf-8-sig").split() if listed.is_file() else []

    def answer(photo: Photo, picture: Image.Image) -> Answer:
        verdict = classifier.classify(picture)
        among = max(classic, key=lambda breed: verdict.probabilities.get(breed, 0), default=None)
        return Answer(
            photo, verdict.kind, verdict.guesses, among if verdict.kind is Kind.DOG else None
        )

    photos += [Photo(path, Kind.DOG) for path in files_in(data / "person_with_dog")]
    answers = [answer(photo, photo.open()) for photo in track(photos, "Reading", progress)]
    dogs = [own for own in answers if own.photo.breed]
    scenes = [photo for photo in photos if photo.kind is Kind.OTHER]
    sample = dogs[::_ONE_SHRUNK_IN] if scenes else []
    shrunk = [
        answer(dog.photo, shrunk_into(dog.photo, scenes[dog.photo.lot % len(scenes)]))
        for dog in track(sample, "Reading small dogs", progress)
    ]
    tables = [
        _breeds(dogs, classic),
        _kinds(answers),
        _small_dogs(sample, shrunk),
        _lookalikes(answers),
        _confusions(dogs),
    ]
    return Report(f"The dog model on {data}", [table for table in tables if table.rows])


def _share(name: str, hits: Sequence[bool]) -> list[list[str]]:
    return [[name, f"{len(hits):,}", f"{np.mean(hits):.1%}"]] if hits else []


def _breeds(dogs: Sequence[Answer], classic: Sequence[str]) -> Table:
    rows = _share("Top-1", [dog.is_among(1) for dog in dogs])
    rows += _share("Top-3", [dog.is_among(3) for dog in dogs])
    rows += _share(
        f"Top-1 among the classic {len(classic)}",
        [dog.classic == dog.photo.breed for dog in dogs if dog.photo.breed in classic],
    )
    if named := [dog for dog in dogs if dog.kind is Kind.DOG]:
        # Only the best guess has a column, so the label is that column's or else no column's.
        confidence = np.array([[dog.guesses[0].probability] for dog in named], np.float32)
        wrong = np.array([not dog.is_among(1) for dog in named], int)
        error = metrics.calibration_error(confidence, wrong)
        rows.append(["Expected calibration error", f"{len(named):,}", f"{error:.3f}"])
    return Table("Breeds", ["Measure", "Photos", "Value"], rows)


def _kinds(answers: Sequence[Answer]) -> Table:
    groups = {
        "Dogs": [a for a in answers if a.photo.breed],
        "People": [a for a in answers if a.photo.kind is Kind.PERSON],
        "Other things": [a for a in answers if a.photo.kind is Kind.OTHER],
        "People with dogs": [a for a in answers if a.photo.kind is Kind.DOG and not a.photo.breed],
    }
    rows = []
    for name, own in groups.items():
        if own:
            taken = Counter(answer.kind for answer in own)
            counts = [taken[kind] for kind in KINDS]
            right = taken[own[0].photo.kind] / len(own)
            rows.append([name, *map(str, [*counts, len(own) - sum(counts)]), f"{right:.1%}"])
    return Table("What photos were taken for", ["Photos of", *KINDS, "drawing", "Right"], rows)


def _small_dogs(plain: Sequence[Answer], shrunk: Sequence[Answer]) -> Table:
    rows = _share("Top-1 as they are", [dog.is_among(1) for dog in plain])
    rows += _share("Top-1 when shrunk", [dog.is_among(1) for dog in shrunk])
    rows += _share("Known as dogs when shrunk", [dog.kind is Kind.DOG for dog in shrunk])
    title = "Dogs at a third of the width of another photo"
    return Table(title, ["Measure", "Photos", "Value"], rows)


def _lookalikes(answers: Sequence[Answer]) -> Table:
    people = [a for a in answers if a.photo.kind is Kind.PERSON and a.kind is Kind.PERSON]
    given = Counter(person.guesses[0].label for person in people).most_common(3)
    rows = [[breed, f"{count / len(people):.1%}"] for breed, count in given]
    return Table("Commonest look-alikes", ["Breed", "Of people"], rows)


def _confusions(dogs: Sequence[Answer]) -> Table:
    pairs = Counter(
        (str(dog.photo.breed), dog.guesses[0].label if dog.kind is Kind.DOG else f"({dog.kind})")
        for dog in dogs
        if not dog.is_among(1)
    )
    rows = [[breed, guess, str(count)] for (breed, guess), count in pairs.most_common(_ROWS)]
    return Table("Most confused pairs", ["Breed", "Taken for", "Times"], rows)

"""Gather the operator's photos, and part those to learn from those to be judged on."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from classifier.photo.backbone import Floats
from classifier.photo.finding import examine
from classifier.photo.head import Head
from classifier.verdict import Kind
from training.datasets.formats import plain, word_of
from training.datasets.photos import Photo, files_in
from training.dog.features import Recall
from training.dog.memory import some_of_each
from training.errors import TrainingError
from training.job import Job
from training.progress import track
from training.retraining.findings import Discard
from training.retraining.holding_out import FEWEST_FOR_A_NEW_LABEL, split
from training.retraining.wording import listed

OWN_FOLDER = "breeds"
_PHOTOS_A_MINUTE = 150
_FEWEST_READ_A_BREED = 30
_ALIKE = 0.95
"""The cosine above which two photos are taken for copies."""
_PLAUSIBLE_BREEDS = 20


@dataclass(frozen=True)
class Dog:
    photo: Photo
    breed: str
    features: Floats
    kind: Kind

    @property
    def lot(self) -> int:
        return self.photo.lot


@dataclass
class Material:
    own: list[Dog] = field(default_factory=list)
    held_out: list[Dog] = field(default_factory=list)
    discards: list[Discard] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def own_photos(job: Job, known: Collection[str], remembered: Collection[str]) -> list[Photo]:
    """Those in `breeds/`, and those in `dogs/train` of breeds that the model has no memory of.

    A fresh head learns all of `dogs/train` by itself.
    """
    spellings = {plain(breed): breed for breed in known}
    photos = []
    for parent in (*(root / OWN_FOLDER for root in job.roots), job.data / "dogs" / "train"):
        for folder in _folders_in(parent):
            name = plain(word_of(folder.name))
            breed = spellings.setdefault(name, name.replace(" ", "_"))
            if parent.name == OWN_FOLDER or not (job.fresh or breed in remembered):
                photos += [Photo(path, Kind.DOG, breed) for path in files_in(folder)]
    breeds = max(1, len({photo.breed for photo in photos}))
    return some_of_each(
        photos, max(_FEWEST_READ_A_BREED, int(job.minutes * _PHOTOS_A_MINUTE / breeds))
    )


def gather(job: Job, photos: list[Photo], head: Head, known: list[str], recall: Recall) -> Material:
    groups: dict[str, list[Dog]] = {}
    for photo in track(photos, "Looking at photos", job.progress):
        looks, breed = recall(photo.digest, photo.open), str(photo.breed)
        dog = Dog(photo, breed, looks.twice, examine(looks, head).kind)
        groups.setdefault(breed, []).append(dog)
    material, scarce, strange = Material(), [], []
    for breed, dogs in groups.items():
        if breed not in known and len(dogs) < FEWEST_FOR_A_NEW_LABEL:
            scarce.append(breed)
            continue
        to_learn, held_out = split(dogs, new=breed not in known)
        if not (doglike := 2 * sum(dog.kind is Kind.DOG for dog in dogs) > len(dogs)):
            strange.append(breed)
        # Unchecked labels would vouch for a model that has learned them.
        if job.cleaning or breed not in known:
            material.held_out += held_out
        seen = [dog.features for dog in held_out]
        for dog in to_learn:
            if job.cleaning and (reason := _fault(dog, seen, head, known, doglike)):
                source = f"{dog.photo.path.parent.name}/{dog.photo.path.name}"
                material.discards.append(Discard(dog.photo.open, breed, reason, source))
            else:
                material.own.append(dog)
                seen.append(dog.features)
    if scarce:
        needed = FEWEST_FOR_A_NEW_LABEL
        material.notes.append(f"Left out: {listed(scarce)}. A new breed needs {needed} photos.")
    if strange:
        material.notes.append(
            f"Most photos of {listed(strange)} don't look like dogs, so only /dog will name them."
        )
    return material


def _fault(dog: Dog, seen: list[Floats], head: Head, known: list[str], doglike: bool) -> str | None:
    if seen:
        others, own = np.stack(seen) - head.average_dog, dog.features - head.average_dog
        if (others @ own > _ALIKE * np.linalg.norm(others, axis=1) * np.linalg.norm(own)).any():
            return "duplicate"
    if dog.kind is not Kind.DOG and (doglike or dog.breed in known):
        return "no dog"
    if dog.breed in known:
        odds = head.breed(dog.features)
        if (odds > odds[known.index(dog.breed)]).sum() >= _PLAUSIBLE_BREEDS:
            return "wrong label"
    return None


def _folders_in(parent: Path) -> list[Path]:
    if not parent.exists():
        return []
    entries = sorted(entry for entry in parent.iterdir() if not entry.name.startswith((".", "__")))
    folders = [entry for entry in entries if entry.is_dir()]
    for folder in folders:
        # Listing it fails aloud if it cannot be read, where a search would find it empty.
        next(folder.iterdir(), None)
        if not plain(word_of(folder.name)) or not folder.name.isprintable():
            raise TrainingError(f"Rename {folder}, since its name is to be the breed.")
    return folders

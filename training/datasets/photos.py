"""Folders of photos: `dogs/<part>/<breed>/`, `people/<part>/` and `other/<part>/`."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PIL import Image

from classifier.errors import UnreadableError
from classifier.pictures import decode, read_file
from classifier.verdict import Kind
from training.errors import TrainingError

_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}


@dataclass(frozen=True)
class Photo:
    path: Path
    kind: Kind
    breed: str | None = None

    @cached_property
    def digest(self) -> str:
        """Follows from the content, so it is the same in every copy of the data."""
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    @property
    def lot(self) -> int:
        return int(self.digest[:8], 16)

    @cached_property
    def square(self) -> bool:
        """Data sets crop dogs to squares. Such a photo is unlike a phone's, and may be one of
        Stanford Dogs, which the backbone has learned by heart."""
        width, height = self.open().size
        return width == height

    def open(self) -> Image.Image:
        try:
            return decode(read_file(self.path))
        except UnreadableError as error:
            raise TrainingError(f"Remove or replace {self.path}. {error}") from None


def list_photos(data: Path, part: str) -> list[Photo]:
    """Every photo of `train` or `test`, in an order that no file system changes."""
    photos = [
        Photo(path, Kind.DOG, folder.name)
        for folder in _shown(data / "dogs" / part)
        if folder.is_dir()
        for path in files_in(folder)
    ]
    for name, kind in (("people", Kind.PERSON), ("other", Kind.OTHER)):
        photos += [Photo(path, kind) for path in files_in(data / name / part)]
    if not photos:
        raise TrainingError(
            f"There are no photos in dogs/{part}/<breed>, people/{part} or other/{part} of {data}."
        )
    return photos


def files_in(folder: Path) -> list[Path]:
    """The files at any depth, without those that a file manager leaves behind."""
    return [
        file
        for entry in _shown(folder)
        for file in (files_in(entry) if entry.is_dir() else [entry])
    ]


def fingerprint(photos: list[Photo]) -> str:
    lines = sorted(f"{photo.kind} {photo.breed} {photo.digest}" for photo in photos)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def _shown(folder: Path) -> list[Path]:
    entries = sorted(folder.glob("[!.]*"))
    return [entry for entry in entries if entry.name.lower() not in _SYSTEM_FILES]

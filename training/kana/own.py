"""The operator's own pictures, in `kana/<character or sound>/` and `kana/none/`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PIL import Image

from classifier import Kind
from classifier.kana import KANA, KanaModel, KanaVerdict
from classifier.kana.tile import Tile
from training.datasets.formats import word_of
from training.datasets.photos import Photo, files_in
from training.datasets.quickdraw import lot_of_bytes
from training.job import Job
from training.kana.shelves import NAMES, NONE, Labelled
from training.progress import track
from training.retraining.findings import Discard
from training.retraining.holding_out import split
from training.retraining.wording import listed

OWN_FOLDER = "kana"
_LABEL_OF_FOLDER = {name: at for names in (NAMES, KANA) for at, name in enumerate(names)}
_SURE_OF_ANOTHER = 0.95


@dataclass(frozen=True)
class _Sample:
    verdict: KanaVerdict
    label: int
    source: str

    @property
    def lot(self) -> int:
        return lot_of_bytes(self.verdict.tile.tobytes())


@dataclass
class Own:
    to_learn: list[Labelled] = field(default_factory=list)
    held_out: list[Labelled] = field(default_factory=list)
    discards: list[Discard] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def gather_own(job: Job, live: KanaModel) -> Own:
    own, samples, seen = Own(), [], set[bytes]()
    for photo, label in track(list(_files(job, own)), "Reading your pictures", job.progress):
        verdict = live.read_picture(photo.open())
        source = f"{photo.path.parent.name}/{photo.path.name}"
        if isinstance(verdict, KanaVerdict):
            samples.append(_Sample(verdict, label, source))
        else:
            own.discards.append(Discard(photo.open, NAMES[label], "blank", source))
    to_learn, held_out = split(samples, new=False)
    # Unchecked labels would vouch for a model that has learned them.
    if job.cleaning:
        own.held_out = [(sample.verdict.tile, sample.label) for sample in held_out]
    for sample in to_learn:
        tile = sample.verdict.tile
        if job.cleaning and (reason := _fault(sample, seen)):
            picture = partial(picture_of, tile)
            own.discards.append(Discard(picture, NAMES[sample.label], reason, sample.source))
        else:
            own.to_learn.append((tile, sample.label))
            seen.add(tile.tobytes())
    return own


def picture_of(tile: Tile) -> Image.Image:
    return Image.fromarray(~tile)


def _files(job: Job, own: Own) -> Iterator[tuple[Photo, int]]:
    unknown = set()
    for parent in (root / OWN_FOLDER for root in job.roots):
        for file in files_in(parent):
            name = _folder_name(file.relative_to(parent))
            if name in _LABEL_OF_FOLDER:
                yield Photo(file, Kind.KANA), _LABEL_OF_FOLDER[name]
            else:
                unknown.add(name)
    if unknown:
        own.notes.append(
            f"Left out: {listed(sorted(unknown))}. The folders in {OWN_FOLDER}/ are named "
            f"{', '.join(NAMES)}, or by the characters."
        )


def _folder_name(file: Path) -> str:
    return word_of(file.parts[0]).casefold()


def _fault(sample: _Sample, seen: set[bytes]) -> str | None:
    if sample.verdict.tile.tobytes() in seen:
        return "duplicate"
    best = sample.verdict.guesses[0]
    another = sample.label != NONE and best.label != KANA[sample.label]
    return "wrong label" if another and best.probability > _SURE_OF_ANOTHER else None

"""Gather the doodles of a retraining, and part those to learn from those to be judged on."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

import numpy as np

from classifier import HOUSE_OF_BEAST, Classifier
from training.datasets.doodles import MOST_A_WORD, Sample, read_samples, samples_in
from training.datasets.formats import drawings_in, plain
from training.datasets.quickdraw import Part, lot_of, stroke_files
from training.doodle.cleaning import Reject, clean
from training.errors import TrainingError
from training.job import Job
from training.progress import track
from training.retraining.holding_out import FEWEST_FOR_A_NEW_LABEL, split
from training.retraining.wording import listed

OWN_FOLDER = "doodles"
ANCHORS_A_WORD = 40
_HELD_OUT_A_MINUTE, _HELD_OUT_A_WORD = 5, (8, 40)
_TIMES_MORE_FOR_BEASTS = 5
"""Two points of a house can be told only from many drawings."""
_OWN_A_MINUTE = 250


@dataclass
class Material:
    anchors: dict[str, list[Sample]] = field(default_factory=dict)
    """A few public training drawings of each word that the live model knows."""
    own: list[Sample] = field(default_factory=list)
    """The operator's and the players', to train on."""
    own_held_out: list[Sample] = field(default_factory=list)
    public_held_out: list[Sample] = field(default_factory=list)
    rejects: list[Reject] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def held_out(self) -> list[Sample]:
        return self.own_held_out + self.public_held_out


def public_folder(job: Job) -> Path:
    return job.data / "quickdraw" / "train"


def gather(job: Job) -> Material:
    """The longer the job, the more is read."""
    live, material = Classifier(job.models), Material()
    known = set(live.words)
    most = int(np.clip(job.minutes * _OWN_A_MINUTE, _OWN_A_MINUTE, MOST_A_WORD))
    own = [*_read_public(job, known, most, material), *_read_folders(job, known, most)]
    # Players may improve a word, but only the operator may add one.
    groups = _grouped(own)
    _add(material, groups, known)
    _add(material, {w: g for w, g in _grouped(job.gifts).items() if w in known}, known, gifts=True)
    if job.cleaning:
        cleaned = clean(material.own, live, job.progress, material.own_held_out)
        material.own, material.rejects = cleaned.kept, cleaned.thrown_out
    else:
        # Wrong labels would vouch for a model that has learned them.
        doubted = material.anchors
        material.own_held_out = [each for each in material.own_held_out if each.word not in doubted]
    return material


def _read_public(job: Job, known: Collection[str], most: int, material: Material) -> list[Sample]:
    """Fill in the public drawings, and return those of words that the model has yet to learn."""
    folder, spellings = public_folder(job), {plain(word): word for word in known}
    wanted = int(np.clip(job.minutes * _HELD_OUT_A_MINUTE, *_HELD_OUT_A_WORD))
    unknown: list[Sample] = []
    for name, files in track(list(stroke_files(folder).items()), "Choosing drawings", job.progress):
        if word := spellings.get(plain(name)):
            count = wanted * (_TIMES_MORE_FOR_BEASTS if word in HOUSE_OF_BEAST else 1)
            anchors, held_out = _first_of(word, files, count)
            material.public_held_out += held_out
            if anchors:
                material.anchors[word] = anchors
        else:
            samples = chain.from_iterable(samples_in(file, name, file.name) for file in files)
            unknown += islice(samples, most)
    if not material.anchors:
        raise TrainingError(
            f"There are no QuickDraw drawings of the model's words in {folder}. Check the data "
            f"folder, or fill it with `doodlehat data fetch`."
        )
    if not material.public_held_out:
        raise TrainingError(
            f"There are too few drawings in {folder} to hold some out and judge by."
        )
    return unknown


def _first_of(word: str, files: list[Path], count: int) -> tuple[list[Sample], list[Sample]]:
    anchors: list[Sample] = []
    held_out: list[Sample] = []
    for _, drawing in chain.from_iterable(map(drawings_in, files)):
        lot = lot_of(drawing)
        if lot in Part.VALIDATION.value:
            held_out.append(Sample.from_drawing(word, "QuickDraw", drawing))
        elif lot in Part.TRAIN.value and len(anchors) < ANCHORS_A_WORD:
            anchors.append(Sample.from_drawing(word, "QuickDraw", drawing))
        if len(held_out) >= count and len(anchors) == ANCHORS_A_WORD:
            break
    return anchors, held_out


def _read_folders(job: Job, known: Collection[str], most: int) -> Iterator[Sample]:
    words = set(known)
    for folder in (root / OWN_FOLDER for root in job.roots):
        if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
            samples = read_samples(folder, words, job.progress, most)
            words |= {sample.word for sample in samples}
            yield from samples


def _grouped(samples: Collection[Sample]) -> dict[str, list[Sample]]:
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.word].append(sample)
    return groups


def _add(
    material: Material, groups: dict[str, list[Sample]], known: Collection[str], gifts: bool = False
) -> None:
    scarce = []
    for word, samples in groups.items():
        if word not in known and len(samples) < FEWEST_FOR_A_NEW_LABEL:
            scarce.append(word)
            continue
        if not gifts and any(sample.strokes for sample in samples):
            # The shipped model may have trained on a stroke file's drawings of any higher lot.
            to_learn, held_out = split(samples, new=word not in known, lots=Part.TRAIN.value.start)
        else:
            to_learn, held_out = split(samples, new=word not in known)
        material.own += to_learn
        material.own_held_out += held_out
    if scarce:
        material.notes.append(
            f"Left out: {listed(scarce)}. A new word needs {FEWEST_FOR_A_NEW_LABEL} drawings."
        )

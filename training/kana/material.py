"""Everything that a kana training learns from, and the part of it that is held out."""

import hashlib
import shutil
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import numpy as np

from training.datasets.kmnist import Characters, read_kmnist
from training.datasets.quickdraw import lot_of_bytes
from training.errors import TrainingError
from training.job import Job
from training.kana import shelves
from training.kana.augment import varied
from training.kana.fonts import TRAINING_FONTS, how_to_install, open_fonts
from training.kana.shelves import Labelled, Shelf, joined, part_of, shelf_of
from training.progress import track

MEMORY_FILE = "memory.npz"

_HELD_OUT_LOTS = 3
_REMEMBERED = {Shelf.MODERN: 1500, Shelf.OTHER_CHARACTERS: 1500}
_MOST_VARIED = 1000
"""At once, since OpenCV warps no strip of over 32,767 rows."""
_OLD_FOR_EACH_IN_PEN = 7
_OLD_FOR_EACH_SCRIBBLE = 8
_DOODLES_A_WORD = 24


@dataclass
class Material:
    to_learn: dict[Shelf, Characters] = field(default_factory=dict)
    held_out: dict[Shelf, Characters] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    recalled: Path | None = None
    """The memory that made up for missing fonts."""

    def add(self, name: Shelf, shelf: Characters) -> None:
        """A tile's part follows from its content, so every training agrees on it."""
        lots = np.array([lot_of_bytes(tile.tobytes()) for tile in shelf.pictures], int)
        self.to_learn[name] = part_of(shelf, lots >= _HELD_OUT_LOTS)
        self.held_out[name] = part_of(shelf, lots < _HELD_OUT_LOTS)

    def fingerprint(self) -> str:
        everything = joined(*self.to_learn.values())
        content = everything.labels.tobytes() + everything.pictures.tobytes()
        return hashlib.sha256(content).hexdigest()


def gather(job: Job, remembering: Path) -> Material:
    """The memory in the model folder `remembering` makes up for missing fonts."""
    material, random = Material(), np.random.default_rng(0)
    material.add(Shelf.OLD, read_kmnist(job.data / "kmnist", "train"))
    old = material.to_learn[Shelf.OLD]
    if not len(old.labels) or not len(material.held_out[Shelf.OLD].labels):
        raise TrainingError("There are too few characters to train on some and validate on others.")
    rewritten = part_of(old, slice(None, None, _OLD_FOR_EACH_IN_PEN))
    material.to_learn[Shelf.OLD_IN_PEN] = shelf_of(shelves.in_pen(rewritten, random))

    fonts = open_fonts(TRAINING_FONTS)
    modern, others = list[Labelled](), list[Labelled]()
    for font in track(list(fonts.values()), "Writing modern forms", job.progress):
        modern += shelves.modern_forms(font, random)
        others += shelves.other_characters(font, random)
    doodles = list(shelves.doodles(job.data / "quickdraw" / "train", _DOODLES_A_WORD, random))
    scribbles = shelves.scribbles(len(old.labels) // _OLD_FOR_EACH_SCRIBBLE, random)
    material.add(Shelf.DOODLES, shelf_of(chain(doodles, scribbles)))
    lacks_fonts = len(fonts) < len(TRAINING_FONTS)
    for name, samples in ((Shelf.MODERN, modern), (Shelf.OTHER_CHARACTERS, others)):
        shelf = shelf_of(samples)
        material.add(name, joined(shelf, _recall(remembering, name)) if lacks_fonts else shelf)
    if lacks_fonts:
        material.recalled = remembering / MEMORY_FILE
        material.notes.append(
            "Some modern forms came from the model's small memory of them. For all of them, run: "
            + how_to_install(TRAINING_FONTS, fonts)
        )
    if not doodles:
        material.notes.append(
            "With no QuickDraw drawings, only scribbles showed the model what is no character."
        )
    return material


def write_memory(material: Material, folder: Path) -> None:
    """Keep a sample of the tiles that take fonts to make, distorted as they are in training."""
    if material.recalled:
        shutil.copy(material.recalled, folder)
        return
    arrays, random = {}, np.random.default_rng(0)
    for name, count in _REMEMBERED.items():
        shelf = material.to_learn[name]
        some = part_of(shelf, random.permutation(len(shelf.labels))[:count])
        batches = np.array_split(some.pictures, 1 + len(some.labels) // _MOST_VARIED)
        greys = np.concatenate([varied(batch, random) for batch in batches])
        # Four greys take a third of the room.
        arrays[f"{name.name}_pictures"] = (greys * 3).round().astype(np.uint8) * np.uint8(85)
        arrays[f"{name.name}_labels"] = some.labels
    np.savez_compressed(folder / MEMORY_FILE, allow_pickle=False, **arrays)


def _recall(folder: Path, name: Shelf) -> Characters:
    with np.load(folder / MEMORY_FILE) as saved:
        return Characters(saved[f"{name.name}_pictures"], saved[f"{name.name}_labels"])

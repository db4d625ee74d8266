"""What a dog model keeps of its data, so that a breed can be added without that data.

It holds coarse features, and no photos.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifier.photo.backbone import Floats
from classifier.photo.head import Head, bearing
from training.datasets.photos import Photo, list_photos
from training.dog.features import Recall
from training.errors import TrainingError
from training.progress import Progress, track

MEMORY_FILE = "memory.npz"

_ANCHORS_A_BREED = 20
_HELD_OUT_A_BREED = 5
_STEPS_A_DEVIATION = 4
_PACKED = ("anchors", "held_out")


@dataclass(frozen=True)
class Memory:
    anchors: Floats
    """Training photos, as bearings along the axes of this model's head."""
    anchor_breeds: NDArray[np.str_]
    held_out: Floats
    """Test photos, as whole features, so that any head can be judged on them."""
    held_out_breeds: NDArray[np.str_]

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (folder / MEMORY_FILE).exists():
            raise TrainingError(f"{folder} has no {MEMORY_FILE}, so it cannot be retrained.")
        with np.load(folder / MEMORY_FILE) as saved:
            arrays = {field.name: saved[field.name] for field in fields(cls)}
            for name in _PACKED:
                centre, step = saved[f"{name}_scale"]
                arrays[name] = centre + step * arrays[name]
        return cls(**arrays)

    def write(self, folder: Path) -> None:
        """Coarse steps change almost no answer, and compress to a sixth of the size."""
        arrays = dict(vars(self))
        for name in _PACKED:
            centre, step = arrays[name].mean(axis=0), arrays[name].std(axis=0) / _STEPS_A_DEVIATION
            steps = np.rint((arrays[name] - centre) / np.maximum(step, 1e-9))
            arrays[name] = steps.clip(-127, 127).astype(np.int8)
            arrays[f"{name}_scale"] = np.stack([centre, step])
        np.savez_compressed(folder / MEMORY_FILE, **arrays)


def remember(
    head: Head, learned: Sequence[Photo], data: Path, live: Path, recall: Recall, progress: Progress
) -> Memory:
    """The memory of a newly trained head. Without test photos, it keeps those of the `live` one."""

    def look_at(photos: Sequence[Photo], most: int, stage: str) -> tuple[Floats, NDArray[np.str_]]:
        chosen = some_of_each(photos, most)
        features = [recall(each.digest, each.open).twice for each in track(chosen, stage, progress)]
        return np.stack(features), np.array([photo.breed for photo in chosen])

    features, breeds = look_at(learned, _ANCHORS_A_BREED, "Remembering")
    if any((data / "dogs" / "test").glob("*/[!.]*")):
        held_out = look_at(list_photos(data, "test"), _HELD_OUT_A_BREED, "Remembering test photos")
    else:
        inherited = Memory.read(live)
        held_out = inherited.held_out, inherited.held_out_breeds
    return Memory(bearings(head, features), breeds, *held_out)


def bearings(head: Head, features: Floats) -> Floats:
    return bearing(features - head.average_dog, head.axes)


def some_of_each(photos: Sequence[Photo], most: int) -> list[Photo]:
    """The same dogs in every copy of the data, whatever their files are called."""
    taken: Counter[str | None] = Counter()
    chosen = []
    # The start of a digest decides what is held out, so this goes by the end.
    for photo in sorted((p for p in photos if p.breed), key=lambda p: (p.breed, p.digest[::-1])):
        taken[photo.breed] += 1
        if taken[photo.breed] <= most:
            chosen.append(photo)
    return chosen

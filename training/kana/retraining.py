"""Retrain the kana model, from the live one."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from classifier.kana import KanaModel
from classifier.model_folder import find_model
from training.datasets.kmnist import Characters
from training.job import FINISHING_SECONDS, Job
from training.kana.material import gather
from training.kana.own import gather_own, picture_of
from training.kana.shelves import NAMES, Shelf, joined, shelf_of
from training.progress import track
from training.retraining.findings import Curves, Findings
from training.retraining.starting import choose_start
from training.retraining.trial import Marks, Trial


def candidates(job: Job) -> Iterator[Findings]:
    live = find_model("kana", job.models)
    own, material = gather_own(job, KanaModel(live)), gather(job, remembering=live)
    held_out = joined(shelf_of(own.held_out), *material.held_out.values())
    public = _counted(material.to_learn.values())
    material.to_learn[Shelf.OWN] = shelf_of(own.to_learn)

    def test(folder: Path, whose: str) -> Marks:
        return _examine(KanaModel(folder), held_out, f"Testing the {whose} model", job)

    began = time.monotonic()
    before = test(live, "live")
    finishing = 2 * (time.monotonic() - began) + FINISHING_SECONDS
    start, notes = choose_start("kana", job, before, partial(test, whose="upgrade's"), NAMES)

    # TensorFlow takes seconds to load, so whatever can be refused has been by now.
    from training.kana.recipe import learn

    curves = Curves()
    minutes = round(job.seconds_to_train(finishing) / 60, 2)
    learn(material, job, minutes, curves, None if job.fresh else start)
    yield Findings(
        label="character",
        sample="picture",
        trial=Trial(before, test(job.out, "new")),
        curves=curves,
        public=public,
        own=_counted([material.to_learn[Shelf.OWN]]),
        pictures={at: partial(picture_of, tile) for at, tile in enumerate(held_out.pictures)},
        discards=own.discards,
        notes=[*own.notes, *material.notes, *notes],
    )


def _examine(model: KanaModel, shelf: Characters, stage: str, job: Job) -> Marks:
    """Read the tiles with the exported network, just as the game would."""
    tiles = track(list(shelf.pictures), stage, job.progress)
    ten = np.array([list(model.read(tile).values()) for tile in tiles], np.float32)
    none = np.maximum(0, 1 - ten.sum(axis=1, keepdims=True))
    return Marks(NAMES, [NAMES[label] for label in shelf.labels.tolist()], np.hstack([ten, none]))


def _counted(shelves: Iterable[Characters]) -> Counter[str]:
    return Counter(NAMES[label] for shelf in shelves for label in shelf.labels.tolist())

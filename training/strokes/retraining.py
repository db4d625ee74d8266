"""Retrain the stroke model, from the live one."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from classifier.doodle import DoodleModel
from classifier.ink.sheet import Stroke, draw_sheet
from classifier.model_folder import Manifest, find_model
from classifier.stroke_model import StrokeModel
from training.datasets.quickdraw import Part
from training.doodle.recipe import check_enough, drawings_in_epoch, read_public
from training.errors import TrainingError
from training.job import FINISHING_SECONDS, Job
from training.progress import track
from training.retraining.findings import Curves, Findings
from training.retraining.starting import choose_start
from training.retraining.trial import Marks, Trial
from training.retraining.wording import counted
from training.strokes.recipe import learn, validation_of


def candidates(job: Job) -> Iterator[Findings]:
    live = find_model("strokes", job.models)
    words = Manifest.read(live).labels
    drawings = read_public(job).only(words)
    # The gate would not see what such a run forgets.
    if job.replaces_live and (lacking := sorted(set(words) - set(drawings.words))):
        raise TrainingError(
            f"The data lacks {counted(len(lacking), 'word')} of the stroke model's, such as "
            f"{lacking[0]}. Fill it with `doodlehat data fetch`."
        )
    drawings = drawings.under(words)
    check_enough(drawings)
    chosen, doodles = validation_of(drawings, job), DoodleModel(find_model("doodle", job.models))
    held_out = [drawings.strokes(index) for index in chosen]
    truth = [words[label] for label in drawings.labels[chosen].tolist()]

    def test(folder: Path, whose: str) -> Marks:
        """Beside the picture model, just as the game would use it."""
        model, stage = StrokeModel(folder), f"Testing the {whose} model"
        rows = [
            np.fromiter(model.refine(doodles.read(draw_sheet(lines)), lines).values(), np.float32)
            for lines in track(held_out, stage, job.progress)
        ]
        return Marks(doodles.manifest.labels, truth, np.stack(rows))

    began = time.monotonic()
    before = test(live, "live")
    finishing = 2.5 * (time.monotonic() - began) + FINISHING_SECONDS
    start, notes = choose_start("strokes", job, before, partial(test, whose="upgrade's"), words)
    curves = Curves()
    learn(drawings, job, job.seconds_to_train(finishing), curves, None if job.fresh else start)
    yield Findings(
        label="word",
        sample="drawing",
        trial=Trial(before, test(job.out, "new")),
        curves=curves,
        public=drawings_in_epoch(drawings, drawings.indices(Part.TRAIN)),
        own=Counter(),
        pictures={at: partial(_picture, lines) for at, lines in enumerate(held_out)},
        discards=[],
        notes=notes,
    )


def _picture(lines: list[Stroke]) -> Image.Image:
    return Image.fromarray(~draw_sheet(lines))

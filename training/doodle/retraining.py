"""Retrain the doodle model, from the live one."""

import hashlib
import shutil
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from classifier import versions
from classifier.doodle import DoodleModel
from classifier.model_folder import Manifest, find_model
from training.datasets.doodles import Sample
from training.doodle.material import OWN_FOLDER, Material, gather, public_folder
from training.errors import TrainingError
from training.job import FINISHING_SECONDS, Job
from training.progress import Progress, track
from training.retraining.findings import Curves, Discard, Findings
from training.retraining.starting import choose_start
from training.retraining.trial import Marks, Trial
from training.retraining.wording import counted

_MINUTES_FOR_ALL_LAYERS = 10
"""In less, shaking the whole network costs more than it wins back."""
_FEWEST_HELD_OUT_A_WORD = 3
"""On average. With fewer, a network that is several points worse could win by luck."""


def candidates(job: Job) -> Iterator[Findings]:
    material, live = gather(job), find_model("doodle", job.models)
    if not material.own and job.replaces_live and not job.fresh:
        _check_worthwhile(job, Manifest.read(live).labels, material)
    began = time.monotonic()
    before = examine(live, material.held_out, "Testing the live model", job.progress)
    finishing = time.monotonic() - began + FINISHING_SECONDS
    taught = sorted({sample.word for sample in material.own})
    test = partial(
        examine,
        samples=material.held_out,
        stage="Testing the upgrade's model",
        progress=job.progress,
    )
    start, notes = choose_start("doodle", job, before, test, taught)
    material.notes += notes

    # TensorFlow takes seconds to load, so whatever can be refused has been by now.
    from training.doodle import all_layers, last_layer, recipe, revising
    from training.export import load_weights

    curves, public = Curves(), Counter[str]()
    if job.fresh:
        start = job.models / ".doodle-fresh"
        minutes = max(job.seconds_left() - 3 * finishing, 12 * job.minutes) / 60
        public = recipe.train_afresh(replace(job, out=start), minutes, curves)
    manifest, weights = Manifest.read(start), load_weights(start)
    words = list(dict.fromkeys([*manifest.labels, *taught]))
    lacking = _lacking(manifest.labels, material)
    deep = not job.fresh and (job.minutes >= _MINUTES_FOR_ALL_LAYERS or not material.own)
    deep = deep and not (job.replaces_live and _shortfall(manifest.labels, material))
    if lacking:
        material.notes.append(
            f"The data lacks {counted(len(lacking), 'word')}, which could not be tested."
        )
    if material.own:
        own_curves = Curves() if job.fresh else curves
        weights, used = last_layer.learn_own(weights, words, material, job, finishing, own_curves)
        public |= used

    def finish(
        weights: list[np.ndarray], public: Counter[str], curves: Curves, samples: int = 0
    ) -> Findings:
        job.progress("Exporting", 0)
        revising.write(weights, words, start, samples, _digest(material), job)
        job.progress("Exporting", 1)
        after = examine(job.out, material.held_out, "Testing the new model", job.progress)
        after = revising.calibrate(job.out, start, after, shaken=samples > 0)
        return _findings(Trial(before, after), curves, public, material)

    if deep:
        deep_curves, cautious = Curves(), bool(material.own) or start != live
        trained, used, samples = all_layers.train_on(
            weights, words, material, job, finishing * (1 + cautious), deep_curves
        )
        yield finish(trained, used, deep_curves, samples)
        if not cautious:
            return
        material.notes.append("Training every layer did not pass the gate, so that was undone.")
    found = finish(weights, public, curves)
    shutil.rmtree(job.models / ".doodle-fresh", ignore_errors=True)
    yield found


def examine(folder: Path, samples: Sequence[Sample], stage: str, progress: Progress) -> Marks:
    """Read the samples with the exported network, just as the game would."""
    model = DoodleModel(folder)
    rows = [
        np.fromiter(model.read(sample.sheet()).values(), np.float32)
        for sample in track(samples, stage, progress)
    ]
    return Marks(model.manifest.labels, [sample.word for sample in samples], np.stack(rows))


def _lacking(words: Sequence[str], material: Material) -> list[str]:
    present = {*material.anchors, *(sample.word for sample in material.own)}
    return [word for word in words if word not in present]


def _shortfall(words: Sequence[str], material: Material) -> str | None:
    """Why training every layer on this data could do harm that the gate would not see."""
    if lacking := _lacking(words, material):
        return f"lacks {counted(len(lacking), 'word')} of the model's, such as {lacking[0]}"
    if len(material.public_held_out) < _FEWEST_HELD_OUT_A_WORD * len(material.anchors):
        return "has too few drawings to judge a model by"
    return None


def _check_worthwhile(job: Job, words: Sequence[str], material: Material) -> None:
    if (fault := _shortfall(words, material)) and not versions.live(job.models, "doodle").outdated:
        where = (job.roots[0] if job.roots else job.data) / OWN_FOLDER
        sentence = (
            f"There is nothing new to learn from players or in {where}, and "
            f"{public_folder(job)} {fault}."
        )
        if material.rejects:
            sentence += f" Cleaning threw out {counted(len(material.rejects), 'drawing')}."
        raise TrainingError(" ".join([sentence, *material.notes]))


def _digest(material: Material) -> str:
    lines = sorted(f"{sample.word} {sample.source} {sample.lot}" for sample in material.own)
    return hashlib.sha256(repr((lines, sorted(material.anchors))).encode()).hexdigest()


def _findings(trial: Trial, curves: Curves, public: Counter[str], material: Material) -> Findings:
    return Findings(
        label="word",
        sample="drawing",
        trial=trial,
        curves=curves,
        public=public,
        own=Counter(sample.word for sample in material.own),
        pictures={at: partial(_picture, sample) for at, sample in enumerate(material.held_out)},
        discards=[
            Discard(
                partial(_picture, each.sample), each.sample.word, each.reason, each.sample.source
            )
            for each in material.rejects
        ],
        notes=list(material.notes),
    )


def _picture(sample: Sample) -> Image.Image:
    return Image.fromarray(~sample.sheet())

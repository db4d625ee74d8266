"""Train the generator on QuickDraw, have it draw, and write the best drawings as a gallery."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

import keras
import numpy as np

from classifier import versions
from classifier.doodle import DoodleModel
from classifier.gallery import write_gallery
from classifier.ink.sheet import Stroke
from classifier.model_folder import Manifest, find_model
from training.artist.batches import study_batches
from training.artist.choosing import FEWEST, Attempt, choose, recognised
from training.artist.copies import Sources
from training.artist.moves import GRID
from training.artist.network import Generator
from training.artist.sampling import Sampler
from training.artist.studies import Study, choose_studies
from training.datasets.quickdraw import Drawings
from training.doodle.recipe import read_public
from training.errors import TrainingError
from training.folders import replacing
from training.job import Job
from training.loop import Schedule, fastest_precision, fit
from training.progress import Progress, track

LEARNING_RATE = 3.5e-3
_WEIGHT_DECAY = 0.05
_FULL_MINUTES = 60
"""A shorter job looks at fewer of people's drawings, and makes fewer of its own."""
_DRAWING_SHARE = 0.3
_ATTEMPTS = 256
_MOST_ROUNDS = 4
_ENOUGH_RECOGNISED = 0.4
"""Of one round's attempts. A hard word gets more rounds."""
_LEAST_SHARE_OF_WORDS = 0.95


def train(job: Job) -> Manifest:
    model = DoodleModel(find_model("doodle", job.models))
    unguessable = unguessable_words()
    drawings = read_public(job).only([w for w in model.manifest.labels if w not in unguessable])
    effort = min(1, job.minutes / _FULL_MINUTES)
    if not (studies := choose_studies(drawings, model, effort, job.progress)):
        raise TrainingError("There are no training drawings of words that the doodle model knows.")
    keras.utils.set_random_seed(job.seed)
    generator = Generator(len(drawings.words), fastest_precision())
    seconds = job.seconds_to_train(reserve=60 * job.minutes * _DRAWING_SHARE)
    checkpoint, seed = job.checkpoint("artist", drawings.fingerprint(), drawings.words)
    samples = fit(
        generator,
        study_batches(studies, seed),
        Schedule(seconds, LEARNING_RATE, _WEIGHT_DECAY),
        checkpoint=checkpoint,
        on_step=lambda step: job.progress("Training", step.done),
    )
    sampler = Sampler(generator, job.seed)
    gallery = draw_gallery(sampler, drawings, studies, model, effort, job.progress)
    recipe = {"samples": samples, "minutes": round(seconds / 60, 2), "learning_rate": LEARNING_RATE}
    return write_model(gallery, drawings, recipe, job)


def draw_gallery(
    sampler: Sampler,
    drawings: Drawings,
    studies: Sequence[Study],
    model: DoodleModel,
    effort: float,
    progress: Progress,
) -> dict[str, list[list[Stroke]]]:
    gallery = {}
    for label, word in enumerate(track(drawings.words, "Drawing", progress)):
        if own := [study for study in studies if study.word == label]:
            attempts = attempts_at(own, word, sampler, model, effort)
            sources = Sources(drawings, label)
            if chosen := choose(attempts, [study.strokes for study in own], sources):
                gallery[word] = chosen
    return gallery


def attempts_at(
    studies: Sequence[Study], word: str, sampler: Sampler, model: DoodleModel, effort: float
) -> list[Attempt]:
    """Each pose is tried as often as people drew it."""
    count = max(2 * FEWEST, round(_ATTEMPTS * effort))
    subjects = np.resize(np.array([(s.word, s.pose) for s in studies], np.int32), (count, 2))
    attempts: list[Attempt] = []
    for _ in range(_MOST_ROUNDS):
        attempts += recognised(sampler.draw(subjects), word, model)
        if not FEWEST / _MOST_ROUNDS <= len(attempts) < _ENOUGH_RECOGNISED * count:
            break
    return attempts


def unguessable_words() -> set[str]:
    lines = (files("training.artist") / "unguessable.txt").read_text("utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def write_model(
    gallery: Mapping[str, Sequence[list[Stroke]]],
    drawings: Drawings,
    recipe: dict[str, float],
    job: Job,
) -> Manifest:
    if not gallery:
        raise TrainingError(
            f"No word has {FEWEST} drawings that the hat recognises. Give it more --minutes."
        )
    manifest = Manifest(
        labels=list(gallery),
        input={"grid": GRID},
        data_hash=drawings.fingerprint(),
        seed=job.seed,
        recipe=recipe,
        measured={"words": len(gallery), "drawings": sum(map(len, gallery.values()))},
    )
    with replacing(job.out) as folder:
        write_gallery(folder, gallery)
        manifest.write(folder)
    return manifest


def hang(job: Job) -> str:
    """Make the gallery at `job.out` live unless it would lose many words, and say which."""
    words, live = len(Manifest.read(job.out).labels), versions.live(job.models, "artist")
    if words < _LEAST_SHARE_OF_WORDS * live.labels:
        return (
            f"The live gallery stays, because it has {live.labels} words and the new one {words}. "
            f"Wrote {job.out}"
        )
    versions.promote(job.models, "artist", job.out, instead_of=live.number)
    return f"The new gallery is live, with {words} words."

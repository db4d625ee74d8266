"""Train the generator on QuickDraw, have it draw, and write the best drawings as a gallery."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

import keras

from classifier import versions
from classifier.doodle import DoodleModel
from classifier.gallery import write_gallery
from classifier.ink.sheet import Stroke
from classifier.model_folder import Manifest, find_model
from training.artist.attempts import attempts_by_word
from training.artist.batches import study_batches
from training.artist.choosing import FEWEST, choose
from training.artist.copies import Sources
from training.artist.moves import GRID
from training.artist.network import Generator
from training.artist.sampling import Sampler
from training.artist.studies import choose_studies
from training.datasets.quickdraw import Drawings
from training.doodle.recipe import read_public
from training.errors import TrainingError
from training.folders import replacing
from training.job import Job
from training.loop import Schedule, fastest_precision, fit

LEARNING_RATE = 3.5e-3
_WEIGHT_DECAY = 0.05
_FULL_MINUTES = 60
"""A shorter job looks at fewer of people's drawings, and makes fewer of its own."""
_DRAWING_SHARE = 0.3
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
    sampler, gallery = Sampler(generator, job.seed), {}
    for label, own, attempts in attempts_by_word(sampler, studies, drawings.words, model, effort):
        if chosen := choose(attempts, own, Sources(drawings, label)):
            gallery[drawings.words[label]] = chosen
        job.progress("Drawing", (label + 1) / len(drawings.words))
    recipe = {"samples": samples, "minutes": round(seconds / 60, 2), "learning_rate": LEARNING_RATE}
    return write_model(gallery, drawings, recipe, job)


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

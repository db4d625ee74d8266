"""Add breeds to the live dog model, or improve its own, from the operator's photos alone."""

import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from classifier import versions
from classifier.model_folder import Manifest, find_model
from classifier.photo.head import Head
from training.datasets.photos import fingerprint
from training.dog import recipe
from training.dog.features import remembered_looks
from training.dog.material import OWN_FOLDER, Dog, Material, gather, own_photos
from training.dog.memory import MEMORY_FILE, Memory, bearings
from training.errors import TrainingError
from training.folders import replacing
from training.job import Job
from training.retraining.findings import Curves, Findings
from training.retraining.outputs import Floats, Layer, Rows, refit, stand_ins, top1
from training.retraining.starting import choose_start
from training.retraining.trial import Marks, Trial

_STIFFNESS = 0.3


def candidates(job: Job) -> Iterator[Findings]:
    live = find_model("dog", job.models)
    known, memory = Manifest.read(live).labels, Memory.read(live)
    photos = own_photos(job, known, set(memory.anchor_breeds))
    if anew := job.fresh or not (photos or job.replaces_live):
        recipe.train(job)
        memory = Memory.read(job.out)
    with remembered_looks(job.models) as recall:
        material = gather(job, photos, Head.read(live), known, recall)
    if not material.own and not anew:
        _check_worthwhile(job, material)

    judged = np.isin(memory.held_out_breeds, [*known, *memory.anchor_breeds])
    features = np.vstack([*(dog.features for dog in material.held_out), memory.held_out[judged]])
    truth = [dog.breed for dog in material.held_out] + memory.held_out_breeds[judged].tolist()

    def examine(folder: Path) -> Marks:
        return Marks(Manifest.read(folder).labels, truth, Head.read(folder).breed(features))

    before, curves = examine(live), Curves()
    own = Counter(dog.breed for dog in material.own)
    start, notes = (job.out, []) if anew else choose_start("dog", job, before, examine, own)
    manifest, head, memory = Manifest.read(start), Head.read(start), Memory.read(start)
    labels = list(dict.fromkeys([*manifest.labels, *sorted(own)]))
    if material.own:
        watched = _watched(head, labels, features, truth, len(material.held_out))
        head = learn(head, labels, memory, material.own, watched, curves, job)
    with replacing(job.out) as folder:
        shutil.copyfile(start / MEMORY_FILE, folder / MEMORY_FILE)
        head.write(folder)
        after = Marks(labels, truth, Head.read(folder).breed(features))
        _revised(manifest, after, material, job.seed).write(folder)
    yield Findings(
        label="breed",
        sample="photo",
        trial=Trial(before, after),
        curves=curves,
        public=Counter(memory.anchor_breeds.tolist()),
        own=own,
        pictures={at: dog.photo.open for at, dog in enumerate(material.held_out)},
        discards=material.discards,
        notes=material.notes + notes,
    )


def learn(
    head: Head,
    labels: list[str],
    memory: Memory,
    dogs: list[Dog],
    watched: dict[str, Rows],
    curves: Curves,
    job: Job,
) -> Head:
    """Fit the columns of these dogs' breeds. The axes and every other breed stay as they are."""
    layer = np.pad(head.breeds, ((0, 1), (0, 0)))
    own = _rows(
        bearings(head, np.stack([d.features for d in dogs])), [d.breed for d in dogs], labels
    )
    anchors = _rows(memory.anchors, memory.anchor_breeds.tolist(), labels)

    def note(done: float, loss: float, so_far: Layer) -> None:
        curves.add(len(curves.loss) + 1, loss, top1(so_far, watched))
        job.progress("Learning", done)

    counts = np.bincount(own.labels, minlength=len(labels))
    anchors = stand_ins(layer, anchors, own, job.seed)
    layer = refit(layer, anchors, own, counts, _STIFFNESS, note, biased=False)
    job.progress("Learning", 1)
    # People may resemble a new breed too, about as often as any other.
    added = layer[:-1, head.breeds.shape[1] :]
    usual = np.median(np.linalg.norm(head.likenesses, axis=0))
    likenesses = np.hstack([head.likenesses, added * usual / np.linalg.norm(added, axis=0)])
    return replace(head, breeds=layer[:-1], likenesses=likenesses)


def _rows(features: Floats, breeds: list[str], labels: list[str]) -> Rows:
    numbers = {label: at for at, label in enumerate(labels)}
    found = np.array([numbers.get(breed, -1) for breed in breeds], np.intp)
    return Rows(features[found >= 0], found[found >= 0])


def _watched(
    head: Head, labels: list[str], features: Floats, truth: list[str], own: int
) -> dict[str, Rows]:
    parts = {"Public": slice(own, None), "Your own": slice(own)}
    groups = {n: _rows(bearings(head, features[at]), truth[at], labels) for n, at in parts.items()}
    return {name: rows for name, rows in groups.items() if len(rows.labels)}


def _revised(start: Manifest, marks: Marks, material: Material, seed: int) -> Manifest:
    if not material.own:
        return start
    return replace(
        start,
        labels=list(marks.labels),
        data_hash=fingerprint([dog.photo for dog in material.own]),
        seed=seed,
        recipe={"photos": len(material.own), "continued_from": start.data_hash},
        measured={f"held_out_top{k}": round(marks.top(k, marks.labels), 4) for k in (1, 3)},
    )


def _check_worthwhile(job: Job, material: Material) -> None:
    if versions.live(job.models, "dog").outdated:
        return
    where = (job.roots[0] if job.roots else job.data) / OWN_FOLDER / "<breed>"
    sentence = f"There is nothing new to learn, so put photos of a breed in {where}."
    if material.discards:
        reasons = ", ".join(sorted({discard.reason for discard in material.discards}))
        sentence = f"Cleaning threw out every photo in {where} ({reasons})."
    raise TrainingError(" ".join([sentence, *material.notes]))

"""Train the dog model's head on folders of photos, and write its folder."""

from dataclasses import replace

import numpy as np

from classifier.model_folder import Manifest, find_model
from classifier.photo.backbone import BACKBONE_FOLDER
from classifier.photo.finding import examine
from classifier.photo.head import KINDS, Head
from classifier.photo.looks import EDITION
from classifier.verdict import Kind
from training import metrics
from training.datasets.photos import fingerprint, list_photos
from training.dog.features import Example, read_examples, remembered_looks
from training.dog.fitting import with_breeds, with_kinds, with_likenesses
from training.dog.memory import remember
from training.errors import TrainingError
from training.folders import check_replaceable, replacing
from training.job import Job
from training.progress import Progress, track

_LOTS = 4
_FEWEST_TO_CALIBRATE = 200


def train(job: Job) -> Manifest:
    """Calibrate and measure on a quarter of the photos, then fit again on them all.

    The backbone stays as it is, so this takes as long as the photos need, whatever `job.minutes`.
    """
    check_replaceable(job.out)
    photos = list_photos(job.data, "train")
    labels = sorted({photo.breed for photo in photos if photo.breed})
    if len(labels) < 2:
        raise TrainingError(f"{job.data / 'dogs' / 'train'} needs folders of at least two breeds.")
    if {photo.kind for photo in photos} != set(KINDS):
        job.warn("Without both people/train and other/train, only the breeds are learned anew.")
    live_folder = find_model("dog", job.models)
    live = Head.read(live_folder)
    with remembered_looks(job.models) as recall:
        examples = read_examples(photos, recall, job.progress)
        learned, held_out = _split(examples, job.seed)
        job.progress("Fitting", 0)
        trial = _fit(live, learned, labels)
        job.progress("Fitting", 0.5)
        head = _fit(live, examples, labels)
        job.progress("Fitting", 1)
        temperature = _temperature(trial, held_out, labels)
        measured = _measure(_cooled(trial, temperature), held_out, labels, job.progress)
        memory = remember(head, photos, job.data, live_folder, recall, job.progress)
    manifest = Manifest(
        labels=labels,
        input={"backbone": BACKBONE_FOLDER, "edition": EDITION, "features": len(head.axes)},
        data_hash=fingerprint(photos),
        seed=job.seed,
        recipe={"photos": len(photos), "held_out": len(held_out), "temperature": temperature},
        measured=measured,
    )
    with replacing(job.out) as folder:
        _cooled(head, temperature).write(folder)
        memory.write(folder)
        manifest.write(folder)
    return manifest


def _split(examples: list[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Those to learn from, which have every label, and those to validate on."""

    def drawn(example: Example) -> bool:
        photo = example.photo
        return photo.lot % _LOTS == seed % _LOTS and not (photo.breed and photo.square)

    spared = {(e.photo.kind, e.photo.breed) for e in examples if not drawn(e)}
    learned: list[Example] = []
    held_out: list[Example] = []
    for example in examples:
        held = drawn(example) and (example.photo.kind, example.photo.breed) in spared
        (held_out if held else learned).append(example)
    return learned, held_out


def _fit(live: Head, examples: list[Example], labels: list[str]) -> Head:
    head = with_breeds(live, [example for example in examples if example.photo.breed], labels)
    if {example.photo.kind for example in examples} != set(KINDS):
        return head
    people = [example for example in examples if example.photo.kind is Kind.PERSON]
    return with_likenesses(with_kinds(head, examples), people)


def _cooled(head: Head, temperature: float) -> Head:
    return replace(head, breeds=head.breeds / np.float32(temperature))


def _temperature(head: Head, held_out: list[Example], labels: list[str]) -> float:
    dogs = [example for example in held_out if example.photo.breed]
    if len(dogs) < _FEWEST_TO_CALIBRATE:
        return 1.0
    logits = np.log(head.breed(np.stack([dog.looks.twice for dog in dogs])) + 1e-30)
    return metrics.fit_temperature(
        logits, np.array([labels.index(str(d.photo.breed)) for d in dogs])
    )


def _measure(
    head: Head, held_out: list[Example], labels: list[str], progress: Progress
) -> dict[str, float]:
    found = [(e.photo, examine(e.looks, head)) for e in track(held_out, "Validating", progress)]
    figures = {}
    for kind in KINDS:
        if known := [finding.kind is kind for photo, finding in found if photo.kind is kind]:
            figures[f"{kind}_known"] = float(np.mean(known))
    if dogs := [(labels.index(photo.breed), finding) for photo, finding in found if photo.breed]:
        truth = np.array([label for label, _ in dogs])
        breeds = np.stack([finding.breeds for _, finding in dogs])
        figures["top1"] = metrics.top_k(breeds, truth, 1)
        figures["top3"] = metrics.top_k(breeds, truth, 3)
        figures["calibration_error"] = metrics.calibration_error(breeds, truth)
    return {f"validation_{name}": round(figure, 4) for name, figure in figures.items()}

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
from training.datasets.photos import Photo, fingerprint, list_photos
from training.dog.features import Example, read_examples, read_scribbles, remembered_looks
from training.dog.fitting import with_breeds, with_drawings, with_kinds, with_likenesses
from training.dog.memory import remember
from training.dog.spotting import fit_spotter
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
        if not recall.expert.works:
            job.warn("This model will take no second opinion, which `doodlehat setup` installs.")
        spared = _held_out(photos, job.seed)
        # What the spotter finds is learned from, so one serves for both fits.
        spotter = fit_spotter([p for p in photos if p not in spared], recall, job.progress)
        live = live if spotter is None else replace(live, spotter=spotter)
        examples = read_examples(photos, live.spotter, recall, job.progress)
        learned = [example for example in examples if example.photo not in spared]
        held_out = [example for example in examples if example.photo in spared]
        scribbles = read_scribbles(photos, recall, job.progress)
        job.progress("Fitting", 0)
        trial = _fit(live, learned, labels)
        job.progress("Fitting", 0.5)
        head = with_drawings(_fit(live, examples, labels), examples, scribbles)
        job.progress("Fitting", 1)
        temperatures = _temperatures(trial, held_out, labels)
        measured = _measure(_cooled(trial, *temperatures), held_out, labels, job.progress)
        memory = remember(head, photos, job.data, live_folder, recall, job.progress)
    manifest = Manifest(
        labels=labels,
        input={"backbone": BACKBONE_FOLDER, "edition": EDITION, "features": len(head.axes)},
        data_hash=fingerprint(photos),
        seed=job.seed,
        recipe={"photos": len(photos), "held_out": len(held_out), "temperatures": temperatures},
        measured=measured,
    )
    with replacing(job.out) as folder:
        _cooled(head, *temperatures).write(folder)
        memory.write(folder)
        manifest.write(folder)
    return manifest


def _held_out(photos: list[Photo], seed: int) -> set[Photo]:
    """Those to validate on. The rest still have every label."""
    drawn = {p for p in photos if p.lot % _LOTS == seed % _LOTS and not (p.breed and p.square)}
    left = {(photo.kind, photo.breed) for photo in photos if photo not in drawn}
    return {photo for photo in drawn if (photo.kind, photo.breed) in left}


def _fit(live: Head, examples: list[Example], labels: list[str]) -> Head:
    head = with_breeds(live, [example for example in examples if example.photo.breed], labels)
    if {example.photo.kind for example in examples} != set(KINDS):
        return head
    people = [example for example in examples if example.photo.kind is Kind.PERSON]
    return with_likenesses(with_kinds(head, examples), people)


def _cooled(head: Head, own: float, experts: float) -> Head:
    return replace(head, breeds=head.breeds / own, expert_breeds=head.expert_breeds / experts)


def _temperatures(head: Head, held_out: list[Example], labels: list[str]) -> tuple[float, float]:
    """The backbone's and the expert's."""
    dogs = [example for example in held_out if example.photo.breed]
    if len(dogs) < _FEWEST_TO_CALIBRATE:
        return 1, 1
    truth = np.array([labels.index(str(dog.photo.breed)) for dog in dogs])
    logits = np.log(head.breed(np.stack([dog.looks.twice for dog in dogs])) + 1e-30)
    own = metrics.fit_temperature(logits, truth)
    if not dogs[0].opinions:
        return own, 1
    logits = head.expert_logits(np.stack([dog.opinions[0] for dog in dogs]))
    return own, metrics.fit_temperature(logits, truth)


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

"""Measure people's drawings of each word, and write the norms."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from classifier.doodle import DoodleModel
from classifier.ink.sheet import Stroke, draw_sheet
from classifier.landmarks import Vectors
from classifier.marking.bulk import bulk_of
from classifier.marking.norms import RUNGS, Norm, write_norms
from classifier.marking.traits import Traits, traits_of
from classifier.model_folder import MANIFEST_FILE, Manifest
from training.datasets.quickdraw import Drawings, Part
from training.errors import TrainingError
from training.folders import check_replaceable, replacing
from training.marking.parts import part_of
from training.progress import Progress, silent, track

DRAWINGS_A_WORD = 160
_FEWEST = 30
"""A mean of fewer would be a poor norm, and would begin to show one person's drawing."""
_POOLED_FROM_A_WORD = 30
_RIDGE = 0.1
_SEED = 0


class _Specimen(NamedTuple):
    traits: Traits
    bulk_of_part: Vectors


def check_out(folder: Path) -> None:
    """A model's folder has a manifest too, and must not make way for norms."""
    check_replaceable(folder)
    if (folder / MANIFEST_FILE).exists() and "echoed" not in Manifest.read(folder).input:
        raise TrainingError(f"{folder} holds a model, so choose another folder.")


def survey(
    drawings: Drawings, model: DoodleModel, out: Path, progress: Progress = silent
) -> Manifest:
    # The model is a little too sure of what it learned from, so those only make up the number.
    order = np.concatenate([drawings.indices(Part.VALIDATION), drawings.indices(Part.TRAIN)])
    labels, known, random = drawings.labels[order], model.manifest.labels, Random(_SEED)
    norms: dict[str, Norm] = {}
    pooled: list[_Specimen] = []
    for label, word in enumerate(track(drawings.words, "Surveying", progress)):
        chosen = order[labels == label][:DRAWINGS_A_WORD].tolist()
        if word in known and len(chosen) >= _FEWEST:
            specimens = [_measure(drawings.strokes(at), word, model, random) for at in chosen]
            norms[word] = _norm_of(specimens)
            pooled += specimens[:_POOLED_FROM_A_WORD]
    if not norms:
        raise TrainingError(
            f"No word of the doodle model has the {_FEWEST} drawings that it takes."
        )
    recipe = {"drawings_a_word": DRAWINGS_A_WORD, "doodle_model": model.manifest.recipe}
    manifest = Manifest(list(norms), {"echoed": known}, drawings.fingerprint(), _SEED, recipe)
    with replacing(out) as folder:
        manifest.write(folder)
        write_norms(folder, [*norms.values(), _norm_of(pooled)])
    return manifest


def _measure(strokes: list[Stroke], word: str, model: DoodleModel, random: Random) -> _Specimen:
    sheet = draw_sheet(strokes)
    traits = traits_of(sheet, model.read(sheet), word, model.manifest.labels)
    return _Specimen(traits, bulk_of(draw_sheet(part_of(strokes, random))))


def _norm_of(specimens: Sequence[_Specimen]) -> Norm:
    every = [specimen.traits for specimen in specimens]
    wholes = np.array([traits.bulk for traits in every])
    norm = Norm(
        pose=np.mean([traits.pose for traits in every], axis=0),
        ink=np.mean([traits.ink for traits in every], axis=0),
        echoes=np.mean([traits.echoes for traits in every], axis=0),
        bulk=wholes.mean(axis=0),
        spreads=np.empty(0, np.float32),
        bulk_weights=_telling_apart(wholes, np.array([s.bulk_of_part for s in specimens])),
        ladders=np.empty(0, np.float32),
    )
    spreads = np.std([norm.distances(traits) for traits in every], axis=0)
    norm = replace(norm, spreads=spreads.clip(min=1e-3))
    ladders = np.percentile([norm.quantities(traits) for traits in every], RUNGS, axis=0)
    return replace(norm, ladders=ladders.T.astype(np.float32))


def _telling_apart(wholes: Vectors, parts: Vectors) -> Vectors:
    """A linear discriminant, shrunk so that measures which go together don't pull apart."""
    both = np.concatenate([wholes, parts])
    covariance = np.cov(both.T) + np.diag(_RIDGE * both.var(axis=0) + 1e-3)
    weights: Vectors = np.linalg.solve(covariance, (wholes - parts).mean(axis=0)).astype(np.float32)
    return weights

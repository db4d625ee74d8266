"""Teach the spotter where dogs are, by planting their photos in scenes at known places."""

from functools import partial

import numpy as np

from classifier.photo.backbone import Floats
from classifier.photo.focus import square_around
from classifier.photo.looks import SEARCH_CELLS
from classifier.photo.spotter import answers_for, inputs_of
from training.datasets.photos import Photo
from training.dog.augment import plant
from training.dog.features import Recall, dice
from training.progress import Progress, track

_FEWEST = 100
_MOST_DOGS = 900
_CELLS_A_SCENE = 24
_BACKGROUND_CHANCE = 0.06
"""Of being picked, against 1 for the cell at the middle of the dog."""
_VOTING_NEARNESS = 0.15
_PENALTY = 0.03
_ANSWERS = 5


def fit_spotter(photos: list[Photo], recall: Recall, progress: Progress) -> Floats | None:
    """None if there are too few dogs or scenes."""
    scenes = sorted((p for p in photos if not p.breed), key=lambda scene: scene.digest)
    dogs = sorted((p for p in photos if p.breed and not p.square), key=lambda p: p.digest[::-1])
    if min(len(dogs), len(scenes)) < _FEWEST:
        return None
    rows = []
    for number, dog in enumerate(track(dogs[:_MOST_DOGS], "Planting dogs in scenes", progress)):
        scene = scenes[number % len(scenes)]
        look = partial(_some_cells, dog, scene, recall)
        rows.append(recall.keep(f"{dog.digest} planted in {scene.digest}", look))
    cells = np.concatenate(rows).reshape(len(rows) * _CELLS_A_SCENE, -1)
    answers, inputs = cells[:, :_ANSWERS], cells[:, _ANSWERS:]
    nearness, voters = answers[:, 0], answers[:, 0] > _VOTING_NEARNESS
    return np.hstack(
        [
            _ridge(inputs, answers[:, :1], np.ones_like(nearness)),
            _ridge(inputs[voters], answers[voters, 1:], nearness[voters]),
        ]
    )


def _some_cells(dog: Photo, scene: Photo, recall: Recall) -> Floats:
    """Each one's right answers, and then its inputs."""
    picture, rng = dog.open(), dice(dog, 2)
    box = square_around(recall(dog.digest, dog.open).glance.box, picture.size)
    frame, box = plant(picture, box, scene.open(), rng)
    grid = recall.backbone.grid(frame, SEARCH_CELLS)
    answers = answers_for(box, frame.size, grid.shape[:2])
    chances = answers[:, 0] + _BACKGROUND_CHANCE
    picked = rng.choice(len(answers), _CELLS_A_SCENE, replace=False, p=chances / chances.sum())
    return np.hstack([answers, inputs_of(grid)])[picked].ravel()


def _ridge(inputs: Floats, answers: Floats, weights: Floats) -> Floats:
    """The last input is the bias, which has no penalty."""
    weighted = inputs.T * (weights / weights.sum())
    products = weighted @ inputs
    products[np.diag_indices(len(products) - 1)] += _PENALTY
    return np.linalg.solve(products, weighted @ answers).astype(np.float32)

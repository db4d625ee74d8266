"""Small galleries and sets of drawings, made from formulas."""

import numpy as np

from classifier.gallery import write_gallery
from classifier.model_folder import Manifest
from tests.training.doodles import drawing_of


def strokes_of_hand(word, hand):
    return [np.array(stroke, np.float32).T for stroke in drawing_of(word, hand)]


def write_folder(folder, drawings):
    folder.mkdir(parents=True)
    write_gallery(folder, drawings)
    Manifest(list(drawings), {}, "", 0, {}).write(folder)
    return folder

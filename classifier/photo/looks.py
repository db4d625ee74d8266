"""The one road from a photo to features, for both training and play."""

from dataclasses import dataclass

from PIL import Image, ImageOps

from classifier.network import softmax
from classifier.photo.backbone import Backbone, Floats
from classifier.photo.focus import Box, box_around
from classifier.photo.imagenet import dog_share

EDITION = 1
"""Raise it when a change alters the features, so that training drops those that it has kept."""


@dataclass(frozen=True)
class Look:
    features: Floats
    box: Box
    """The part of the photo that is most like a dog."""
    hint: float
    """How much like a dog the likeliest spot is, from 0 to 1."""


def first_look(backbone: Backbone, picture: Image.Image) -> Look:
    grid = backbone.cells(picture)
    cells = grid.reshape(-1, grid.shape[-1])
    shares = dog_share(softmax(backbone.imagenet_logits(backbone.features(cells))))
    # Normalising a cell hides how strongly it answered, so that is multiplied back in.
    evidence = (shares**2 * cells.std(axis=-1)).reshape(grid.shape[:2])
    features = backbone.features(cells.mean(axis=0))
    return Look(features, box_around(evidence, picture.size), float(shares.max()))


def close_look(backbone: Backbone, picture: Image.Image, box: Box) -> Floats:
    """The features of one part, mirrored so that its errors differ more from the first look's."""
    grid = backbone.cells(ImageOps.mirror(picture.crop(box)))
    return backbone.features(grid.mean(axis=(0, 1)))

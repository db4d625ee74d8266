"""A picture, a clip or strokes in; a verdict out."""

from classifier.classifier import Classifier, default_home
from classifier.errors import (
    ClassifierError,
    HandsMissingError,
    ModelMissingError,
    NoTrailError,
    UnreadableError,
)
from classifier.fingerprints import fingerprint, same_drawing
from classifier.houses import HOUSE_OF_BEAST, HOUSES
from classifier.ink.sheet import Sheet
from classifier.pictures import MAX_FILE_BYTES
from classifier.verdict import Guess, Kind, Reading, Verdict

__all__ = [
    "HOUSES",
    "HOUSE_OF_BEAST",
    "MAX_FILE_BYTES",
    "Classifier",
    "ClassifierError",
    "Guess",
    "HandsMissingError",
    "Kind",
    "ModelMissingError",
    "NoTrailError",
    "Reading",
    "Sheet",
    "UnreadableError",
    "Verdict",
    "default_home",
    "fingerprint",
    "same_drawing",
]

"""All that is measured of one drawing. It comes from the sheet, so uploads fare as strokes do."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from classifier.ink.sheet import Sheet
from classifier.landmarks import Vectors, logits_of, unit
from classifier.marking.bulk import bulk_of
from classifier.marking.wobble import Wobble, wobble_of
from classifier.pose import pose_of

_LEAST_PROBABILITY = 1e-30
_CELLS = 16


@dataclass(frozen=True)
class Traits:
    log_odds: float
    """That it shows the word."""
    pose: Vectors
    ink: Vectors
    """How much there is in each cell of a coarse grid."""
    echoes: Vectors
    """How much it reminds the doodle model of each word, as a unit vector."""
    wobble: Wobble
    bulk: Vectors


def traits_of(
    sheet: Sheet, probabilities: Mapping[str, float], word: str, echoed: Sequence[str]
) -> Traits:
    """`echoed` are the words of the model that the norms were made with."""
    # One less the word's own probability would round to nothing for a clear drawing.
    own, rest = probabilities[word], sum(p for other, p in probabilities.items() if other != word)
    log_odds = math.log(max(own, _LEAST_PROBABILITY) / max(rest, _LEAST_PROBABILITY))
    known = np.array([other in probabilities for other in echoed])
    echoes = np.zeros(len(echoed), np.float32)
    if known.any():
        heard = [probabilities[other] for other in echoed if other in probabilities]
        echoes[known] = unit(logits_of(np.array(heard, np.float32)))
    ink = cv2.resize(sheet, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA).ravel() / np.float32(
        255
    )
    return Traits(log_odds, pose_of(sheet), ink, echoes, wobble_of(sheet), bulk_of(sheet))

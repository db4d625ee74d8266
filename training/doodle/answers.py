"""What the classifier said of labelled drawings, and how often it was right."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from classifier import HOUSE_OF_BEAST, Guess
from training import metrics


@dataclass(frozen=True)
class Answer:
    word: str
    """What was drawn."""
    guesses: Sequence[Guess]
    """Best first, and empty where no drawing was seen."""
    house: str | None

    @property
    def confidence(self) -> float:
        return self.guesses[0].probability if self.guesses else 0

    def is_among(self, best: int) -> bool:
        return any(guess.label == self.word for guess in self.guesses[:best])


def top_k(answers: Sequence[Answer], k: int) -> float:
    return sum(answer.is_among(k) for answer in answers) / len(answers)


def house_accuracy(beasts: Sequence[Answer]) -> float:
    return sum(answer.house == HOUSE_OF_BEAST[answer.word] for answer in beasts) / len(beasts)


def calibration_error(answers: Sequence[Answer]) -> float:
    # Only the best guess counts, so it stands alone in column 0, which a wrong answer misses.
    confidences = np.array([[answer.confidence] for answer in answers], np.float32)
    columns = np.array([int(not answer.is_among(1)) for answer in answers])
    return metrics.calibration_error(confidences, columns)

"""The doodle model: a sheet in, the probability of each word out."""

from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from classifier.ink.sheet import Sheet, to_tensor
from classifier.landmarks import Landmarks
from classifier.model_folder import NETWORK_FILE, Manifest
from classifier.network import Network, softmax


def doodle_logits(network: Network, sheet: Sheet) -> NDArray[np.float32]:
    """Look at the sheet and at its mirror image, whose errors partly cancel."""
    tensor = to_tensor(sheet)
    return (network(tensor) + network(tensor[:, ::-1])) / np.float32(2)


class DoodleModel:
    def __init__(self, folder: Path) -> None:
        self.manifest = Manifest.read(folder)
        self._network = Network(folder / NETWORK_FILE)
        self._folder = folder

    @cached_property
    def landmarks(self) -> Landmarks:
        """Only taught words need them."""
        return Landmarks.read(self._folder)

    def read(self, sheet: Sheet) -> dict[str, float]:
        logits = doodle_logits(self._network, sheet)
        probabilities = softmax(logits / self.manifest.thresholds["temperature"])
        return dict(zip(self.manifest.labels, probabilities.tolist(), strict=True))

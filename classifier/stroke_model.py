"""The stroke model: a second opinion on a drawing, from the order and direction of the pen."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from classifier.ink.lines import mirrored
from classifier.ink.sheet import Stroke
from classifier.model_folder import NETWORK_FILE, Manifest
from classifier.network import Network, softmax
from classifier.track import simplified, to_tracks

Scores = NDArray[np.float32]


def stroke_logits(network: Network, lines: Sequence[Stroke], *, either_way: bool = False) -> Scores:
    """With `either_way` the drawing may be mirrored, as a camera's may."""
    corners = simplified(lines)
    views = [corners, mirrored(corners)] if either_way else [corners]
    return np.asarray(np.mean([network(track) for track in to_tracks(views)], axis=0))


def blend(by_picture: Scores, logits: Scores, weights: Mapping[str, float]) -> Scores:
    """Both opinions as one set of probabilities."""
    picture = np.log(by_picture + np.float32(1e-30))
    return softmax(weights["picture"] * picture + weights["strokes"] * logits)


class StrokeModel:
    def __init__(self, folder: Path) -> None:
        self.manifest = Manifest.read(folder)
        self._network = Network(folder / NETWORK_FILE)

    def refine(
        self, by_picture: Mapping[str, float], lines: Sequence[Stroke], *, in_air: bool = False
    ) -> dict[str, float]:
        """Words that only the picture model has been taught keep their probabilities."""
        shared = {word: at for at, word in enumerate(self.manifest.labels) if word in by_picture}
        if not shared:
            return dict(by_picture)
        before = np.array([by_picture[word] for word in shared], np.float32)
        logits = stroke_logits(self._network, lines, either_way=in_air)[list(shared.values())]
        weights = self.manifest.thresholds["air_weights" if in_air else "weights"]
        after = blend(before, logits, weights) * before.sum()
        return {**by_picture, **dict(zip(shared, after.tolist(), strict=True))}

"""The kana model: a picture or strokes in, the probability of each character out."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from classifier.ink.finder import Ink
from classifier.ink.pixels import Pixels
from classifier.ink.sheet import Sheet
from classifier.kana.close_up import CloseUp
from classifier.kana.tile import TILE_SIDE, Tile, tile_of_ink
from classifier.model_folder import NETWORK_FILE, Manifest
from classifier.network import Network, softmax
from classifier.verdict import Kind, Verdict

_MIDDLE = ((TILE_SIDE - 1) / 2,) * 2
_VIEWS = [cv2.getRotationMatrix2D(_MIDDLE, turn, zoom) for turn, zoom in ((0, 1), (0, 0.88))]
_SURE = 0.9
_UNLIKELY = 0.1
_THUMBNAIL = 2 * TILE_SIDE
"""A picture this small has no room for anything but its character."""


@dataclass(frozen=True, kw_only=True)
class KanaVerdict(Verdict):
    tile: Tile = field(repr=False, compare=False)
    """What the model looked at."""

    @property
    def doubtful(self) -> bool:
        """Whether it is likelier to be none of the ten characters than the best guess."""
        return 1 - sum(self.probabilities.values()) > self.guesses[0].probability


def kana_logits(network: Network, tile: Tile) -> NDArray[np.float32]:
    """Look from a few places, whose errors partly cancel. The last logit is for none of the ten."""
    tensor = tile * np.float32(1 / 255)
    views = (np.asarray(cv2.warpAffine(tensor, view, tile.shape), np.float32) for view in _VIEWS)
    return np.asarray(np.mean([network(view[..., None]) for view in views], axis=0))


class KanaModel:
    """Threads may share one."""

    def __init__(self, folder: Path) -> None:
        self.manifest = Manifest.read(folder)
        self._network = Network(folder / NETWORK_FILE)

    @property
    def pass_mark(self) -> float:
        """The probability at which a drawing counts as a character."""
        return float(self.manifest.thresholds["pass_mark"])

    def read(self, tile: Tile) -> dict[str, float]:
        """What these lack of 1 is the probability that the tile shows none of them."""
        logits = kana_logits(self._network, tile) / self.manifest.thresholds["temperature"]
        return dict(zip(self.manifest.labels, softmax(logits)[:-1].tolist(), strict=True))

    def read_sheet(self, sheet: Sheet) -> Verdict:
        return replace(self._verdict(sheet), sheet=sheet) if sheet.any() else Verdict(Kind.BLANK)

    def read_picture(self, picture: Image.Image) -> Verdict:
        """A character may fill its picture, and then it must not be taken for a page or a ruling.

        So the picture is first read as it is. If that leaves doubt, its ink is looked for.
        """
        close_up = CloseUp(picture)
        as_it_is = self._verdict(close_up.ink) if close_up.ink.any() else None
        odds = as_it_is.guesses[0].probability if as_it_is else -1
        if odds < _SURE and max(picture.size) > _THUMBNAIL:
            ink = Ink(picture)
            found = self._verdict(strength) if (strength := ink.strength()).any() else None
            if found and (odds < _UNLIKELY or found.guesses[0].probability > odds):
                return replace(found, sheet=ink.sheet, picture=ink.picture())
        if not as_it_is:
            return Verdict(Kind.BLANK)
        return replace(as_it_is, sheet=close_up.sheet(), picture=close_up.picture())

    def _verdict(self, ink: Pixels) -> KanaVerdict:
        tile = tile_of_ink(ink)
        return KanaVerdict(Kind.KANA, self.read(tile), tile=tile)

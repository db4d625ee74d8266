"""A second borrowed network, DINOv2, which is asked when the backbone is in doubt.

It learned without labels, so its mistakes are not the backbone's.
"""

import logging
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image

from classifier.network import Network
from classifier.photo.backbone import BACKBONE_FOLDER, Floats

logger = logging.getLogger(__name__)

SIDE = 224


class Expert:
    """It is optional, and loads when it is first asked. Threads may share it."""

    def __init__(self, models: Path) -> None:
        # Beside the backbone, so that copying one folder sets up another machine.
        self.file = models / BACKBONE_FOLDER / "dinov2_small.tflite"

    @property
    def installed(self) -> bool:
        return self.file.is_file()

    @property
    def works(self) -> bool:
        return self.installed and self._network is not None

    def features(self, picture: Image.Image) -> Floats:
        assert self._network
        scaled = picture.resize((SIDE, SIDE), Image.Resampling.BICUBIC)
        return self._network(np.asarray(scaled, np.float32) / np.float32(255))

    @cached_property
    def _network(self) -> Network | None:
        try:
            return Network(self.file)
        except ValueError:
            logger.error("%s can't be loaded: delete it and run `doodlehat setup`.", self.file)
            return None

"""The one road from a photo to features, for both training and play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image, ImageOps

from classifier.photo.backbone import LAST, Backbone, Floats, features_of
from classifier.photo.focus import Box, box_around
from classifier.photo.imagenet import dog_share, family_odds

EDITION = 2
"""Raise it when a change alters the features, so that training drops those that it has kept."""

Memory = Callable[[str, Callable[[], Floats]], Floats]
"""Gives a look by its name, and is handed the way to take it."""

_GLANCE_CELLS = 64
_CLOSE_CELLS = 49
_SEARCH_CELLS = 144


@dataclass(frozen=True)
class Glance:
    features: Floats
    box: Box
    """The part of the photo that is most like a dog."""
    hint: float
    """How much like a dog the likeliest spot is, from 0 to 1."""
    cover: float
    """How much of the photo is like a dog. One that fills the frame gives about 0.2."""


class Looks:
    """The ways of looking at one photo. Each runs the backbone once, when it is first wanted."""

    def __init__(
        self,
        backbone: Backbone,
        picture: Callable[[], Image.Image],
        memory: Memory = lambda _, look: look(),
    ) -> None:
        self._backbone, self._picture, self._memory = backbone, picture, memory

    @cached_property
    def glance(self) -> Glance:
        """At the whole photo."""
        return self._survey("glance", _GLANCE_CELLS)

    @cached_property
    def twice(self) -> Floats:
        """The glance's features, averaged with those of its box."""

        def look_closely() -> Floats:
            # Mirroring makes this look's errors differ more from the glance's.
            part = ImageOps.mirror(self._picture().crop(self.glance.box))
            return features_of(self._backbone.grid(part, _CLOSE_CELLS))

        return (self.glance.features + self._with_odds(self._memory("close", look_closely))) / 2

    @cached_property
    def search(self) -> Box:
        """Where a finer grid finds a dog, which may be too small for the glance to place."""
        return self._survey("search", _SEARCH_CELLS).box

    @cached_property
    def part(self) -> "Looks":
        """What the search found, as a photo of its own."""
        box, picture, memory = self.search, self._picture, self._memory
        return Looks(
            self._backbone,
            lambda: picture().crop(box),
            lambda name, look: memory(f"part {name}", look),
        )

    def _survey(self, name: str, cells: int) -> Glance:
        def look() -> Floats:
            picture = self._picture()
            grid = self._backbone.grid(picture, cells)
            last = grid[..., LAST].reshape(grid[..., 0].size, -1)
            shares = dog_share(self._backbone.imagenet(last))
            # Normalising a cell hides how strongly it answered, so that is multiplied back in.
            box = box_around((shares**2 * last.std(axis=-1)).reshape(grid.shape[:2]), picture.size)
            found = [*box, shares.max(), (shares**2).mean()]
            return np.concatenate([found, features_of(grid)], dtype=np.float32)

        seen = self._memory(name, look)
        left, top, right, bottom = map(int, seen[:4])
        return Glance(self._with_odds(seen[6:]), (left, top, right, bottom), *seen[4:6].tolist())

    def _with_odds(self, features: Floats) -> Floats:
        return np.concatenate([features, family_odds(self._backbone.imagenet(features))])

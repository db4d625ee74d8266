"""The one road from a photo to features, for both training and play."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image, ImageOps

from classifier.photo.backbone import LAST, Backbone, Floats, features_of
from classifier.photo.expert import Expert
from classifier.photo.focus import Box, box_around, square_around
from classifier.photo.imagenet import dog_share, family_odds
from classifier.photo.spotter import Spot, inputs_of, spot_from

EDITION = 2
"""Raise it when a change alters the features, so that training drops those that it has kept."""
SEARCH_CELLS = 144

Memory = Callable[[str, Callable[[], Floats]], Floats]
"""Gives a look by its name, and is handed the way to take it."""

_GLANCE_CELLS = 64
_CLOSE_CELLS = 49


@dataclass(frozen=True)
class Glance:
    features: Floats
    box: Box
    """The part of the photo that is most like a dog."""
    hint: float
    """How much like a dog the likeliest spot is, from 0 to 1."""
    cover: float
    """How much of the photo is like a dog. One that fills the frame gives about 0.2."""


def _forgetful(_: str, look: Callable[[], Floats]) -> Floats:
    return look()


class Looks:
    """The ways of looking at one photo. Each runs a network once, when it is first wanted."""

    def __init__(
        self,
        backbone: Backbone,
        expert: Expert,
        picture: Callable[[], Image.Image],
        memory: Memory = _forgetful,
    ) -> None:
        self._backbone, self._expert = backbone, expert
        self._picture, self._memory = picture, memory
        self._cells: Floats | None = None

    @cached_property
    def glance(self) -> Glance:
        """At the whole photo."""

        def look() -> Floats:
            picture = self._picture()
            grid = self._grid()
            last = grid[..., LAST].reshape(grid[..., 0].size, -1)
            shares = dog_share(self._backbone.imagenet(last))
            # Normalising a cell hides how strongly it answered, so that is multiplied back in.
            box = box_around((shares**2 * last.std(axis=-1)).reshape(grid.shape[:2]), picture.size)
            found = [*box, shares.max(), (shares**2).mean()]
            return np.concatenate([found, features_of(grid)], dtype=np.float32)

        seen = self._memory("glance", look)
        return Glance(self._with_odds(seen[6:]), _box_of(seen), *seen[4:6].tolist())

    @cached_property
    def twice(self) -> Floats:
        """The glance's features, averaged with those of its box."""

        def look() -> Floats:
            # Mirroring makes this look's errors differ more from the glance's.
            part = ImageOps.mirror(self._picture().crop(self.glance.box))
            return features_of(self._backbone.grid(part, _CLOSE_CELLS))

        return (self.glance.features + self._with_odds(self._memory("close", look))) / 2

    @cached_property
    def opinion(self) -> Floats | None:
        """The expert's features of the dog that the glance found, if there is an expert."""

        def look() -> Floats:
            picture = self._picture()
            return self._expert.features(picture.crop(square_around(self.glance.box, picture.size)))

        return self._memory("expert", look) if self._expert.works else None

    def glimpse(self, spotter: Floats) -> float:
        """How strongly the glance's own cells suggest a dog that is too small for ImageNet."""

        def look() -> Floats:
            nearness: Floats = (inputs_of(self._grid()) @ spotter)[:, 0]
            return nearness

        return float(self._memory(f"glimpse {_mark(spotter)}", look).max())

    def search(self, spotter: Floats) -> Spot:
        """Where a finer grid finds a dog, which may be too small for the glance to place."""

        def look() -> Floats:
            picture = self._picture()
            grid = self._backbone.grid(picture, SEARCH_CELLS)
            spot = spot_from(inputs_of(grid) @ spotter, picture.size, grid.shape[:2])
            return np.array([*spot.box, spot.strength], np.float32)

        seen = self._memory(f"search {_mark(spotter)}", look)
        return Spot(_box_of(seen), float(seen[4]))

    def within(self, box: Box) -> "Looks":
        """A part, as a photo of its own."""
        return Looks(
            self._backbone,
            self._expert,
            lambda: self._picture().crop(box),
            lambda name, look: self._memory(f"{box} {name}", look),
        )

    def _grid(self) -> Floats:
        """The glance's cells. With a memory they are not held, since training holds every photo."""
        grid = self._cells
        if grid is None:
            grid = self._backbone.grid(self._picture(), _GLANCE_CELLS)
            self._cells = grid if self._memory is _forgetful else None
        return grid

    def _with_odds(self, features: Floats) -> Floats:
        return np.concatenate([features, family_odds(self._backbone.imagenet(features))])


def _mark(spotter: Floats) -> int:
    """What another spotter found must not be recalled."""
    return zlib.crc32(spotter.tobytes())


def _box_of(seen: Floats) -> Box:
    left, top, right, bottom = map(int, seen[:4])
    return left, top, right, bottom

"""The photo model: a dog, a person or something else, and which breed."""

from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from PIL import Image

from classifier.errors import ModelMissingError
from classifier.model_folder import Manifest, find_model
from classifier.photo.backbone import Backbone, is_installed
from classifier.photo.expert import Expert
from classifier.photo.finding import examine
from classifier.photo.focus import Box
from classifier.photo.head import Head
from classifier.photo.imagenet import name_sight, paper_share
from classifier.photo.looks import Looks
from classifier.verdict import Kind, Verdict

PLAINLY_DRAWN = 0.7


@dataclass(frozen=True, kw_only=True)
class DogVerdict(Verdict):
    focus: Box
    """Where the hat looked: left, top, right and bottom, in the pixels of `picture`."""


@dataclass(frozen=True, kw_only=True)
class OtherVerdict(Verdict):
    paper: float
    """How likely the photo is to be of stationery, as one of a drawing would be."""
    drawn: float
    """How likely it is to be of a drawing."""


class PhotoModel:
    """It loads on first use, so it may be made before `doodlehat setup`. Threads may share it."""

    def __init__(self, models: Path) -> None:
        self._models = models
        self._parts: tuple[Backbone, Head, Manifest] | None = None
        self._expert = Expert(models)
        self._lock = Lock()

    @property
    def installed(self) -> bool:
        return self._parts is not None or is_installed(self._models)

    def warm(self) -> None:
        self.read(Image.new("RGB", (64, 64)))

    def read(self, picture: Image.Image, as_dog: bool = False) -> Verdict:
        """Read an RGB picture. With `as_dog`, even what is no dog or person gets breeds."""
        backbone, head, manifest = self._load()
        looks = Looks(backbone, self._expert, lambda: picture)
        features, breeds = looks.glance.features, {}
        # A drawing of a dog is no dog, unless one was asked for.
        if (drawn := head.drawn(features)) < PLAINLY_DRAWN or as_dog:
            found = examine(looks, head)
            breeds = dict(zip(manifest.labels, found.breeds.tolist(), strict=True))
            if found.kind is Kind.DOG:
                return DogVerdict(Kind.DOG, breeds, picture=picture, focus=found.box)
            if found.kind is Kind.PERSON:
                return Verdict(Kind.PERSON, breeds)
        sights = backbone.imagenet(features)
        sees, paper = name_sight(sights), paper_share(sights)
        return OtherVerdict(
            Kind.OTHER, breeds if as_dog else {}, sees=sees, paper=paper, drawn=drawn
        )

    def _load(self) -> tuple[Backbone, Head, Manifest]:
        with self._lock:
            if self._parts is None:
                if not is_installed(self._models):
                    raise ModelMissingError("The dog model is not set up: run `doodlehat setup`.")
                folder = find_model("dog", self._models)
                self._parts = Backbone(self._models), Head.read(folder), Manifest.read(folder)
            return self._parts

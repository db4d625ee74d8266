"""The photo model: a dog, a person or something else, and which breed."""

from pathlib import Path
from threading import Lock

from PIL import Image

from classifier.errors import ModelMissingError
from classifier.model_folder import Manifest, find_model
from classifier.network import softmax
from classifier.photo.backbone import Backbone, is_installed
from classifier.photo.head import KINDS, Head
from classifier.photo.imagenet import name_sight
from classifier.photo.looks import first_look
from classifier.verdict import Kind, Verdict


class PhotoModel:
    """It loads on first use, so it may be made before `doodlehat setup`. Threads may share it."""

    def __init__(self, models: Path) -> None:
        self._models = models
        self._parts: tuple[Backbone, Head, Manifest] | None = None
        self._lock = Lock()

    @property
    def installed(self) -> bool:
        return self._parts is not None or is_installed(self._models)

    def warm(self) -> None:
        self.read(Image.new("RGB", (64, 64)))

    def read(self, picture: Image.Image, as_dog: bool = False) -> Verdict:
        backbone, head, manifest = self._load()
        features = first_look(backbone, picture).features
        kind = KINDS[int(head.kind(features).argmax())]
        if kind is Kind.OTHER and not as_dog:
            return Verdict(kind, sees=name_sight(softmax(backbone.imagenet_logits(features))))
        breeds = dict(zip(manifest.labels, head.breed(features).tolist(), strict=True))
        return Verdict(kind, breeds, picture=picture if kind is Kind.DOG else None)

    def _load(self) -> tuple[Backbone, Head, Manifest]:
        with self._lock:
            if self._parts is None:
                if not is_installed(self._models):
                    raise ModelMissingError("The dog model is not set up: run `doodlehat setup`.")
                folder = find_model("dog", self._models)
                self._parts = Backbone(self._models), Head.read(folder), Manifest.read(folder)
            return self._parts

"""Find or fetch a network's published weights, and check that they are the right ones."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from huggingface_hub.utils.tqdm import tqdm

from training.errors import TrainingError
from training.progress import Progress

FILE = "model.safetensors"


@dataclass
class Published:
    name: str
    repository: str
    sha256: str
    size: int
    place: str
    """Where the operator is told to put a copy, within `DOODLEHAT_MODELS`."""

    def find(self, local: Path) -> Path | None:
        """The operator's copy, in its place or in a folder named after the model."""
        places = (self.repository, Path(self.repository).name, self.place)
        copies = [local / place / FILE for place in places if (local / place / FILE).is_file()]
        right = next(filter(self._is_right, copies), None)
        if copies and not right:
            raise TrainingError(
                f"{copies[0]} is not the published {self.repository} (its SHA-256 hash differs), "
                "so replace or remove it."
            )
        return right

    def download(self, folder: Path, progress: Progress) -> Path:
        stage, size, title = f"Downloading {self.name}", self.size, self.name.capitalize()
        advice = (
            f"put {FILE} from {self.repository} in a folder, as {Path(self.place, FILE)}, "
            "and set DOODLEHAT_MODELS to that folder"
        )

        class Bar(tqdm):
            def __init__(self, *args: Any, **options: Any) -> None:
                super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]

            def update(self, n: float | None = 1) -> None:
                self.n += n or 0
                progress(stage, min(1, self.n / size))

        try:
            file = Path(hf_hub_download(self.repository, FILE, local_dir=folder, tqdm_class=Bar))
        except Exception as error:  # The hub's errors and its HTTP client's share no other base.
            if type(error) in (OSError, PermissionError) and getattr(error, "errno", None):
                raise
            raise TrainingError(
                f"{title} could not be downloaded from Hugging Face: "
                f"check the network and run `doodlehat setup`, or {advice}."
            ) from error
        if not self._is_right(file):
            file.unlink()
            raise TrainingError(
                f"{title} came with the wrong SHA-256 hash: "
                f"run `doodlehat setup` again, or {advice}."
            )
        return file

    def _is_right(self, file: Path) -> bool:
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == self.sha256


BACKBONE = Published(
    "the dog model",
    "timm/convnext_tiny.fb_in22k_ft_in1k",
    "77b619e187de71bce58721689da0c009e84cc20677293d7d43105307e34d868a",
    size=114_374_272,
    place=".",
)
EXPERT = Published(
    "the second opinion on dogs",
    "facebook/dinov2-small",
    "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
    size=88_249_960,
    place="dinov2-small",
)

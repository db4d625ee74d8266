"""Find or fetch the backbone's published weights, and check that they are the right ones."""

import hashlib
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from huggingface_hub.utils.tqdm import tqdm

from training.errors import TrainingError
from training.progress import Progress

REPOSITORY = "timm/convnext_tiny.fb_in22k_ft_in1k"
FILE = "model.safetensors"
SHA256 = "77b619e187de71bce58721689da0c009e84cc20677293d7d43105307e34d868a"
_BYTES = 114_374_272
_ADVICE = f"put {FILE} from {REPOSITORY} in a folder and set DOODLEHAT_MODELS to it"


def find_weights(local: Path) -> Path | None:
    """The operator's copy, in the folder itself or in one named after the model."""
    places = (local / REPOSITORY, local / Path(REPOSITORY).name, local)
    copies = [place / FILE for place in places if (place / FILE).is_file()]
    right = next(filter(_is_right, copies), None)
    if copies and not right:
        raise TrainingError(
            f"{copies[0]} is not the published {REPOSITORY} (its SHA-256 hash differs), "
            "so replace or remove it."
        )
    return right


def download_weights(folder: Path, progress: Progress) -> Path:
    class Bar(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            progress("Downloading the dog model", min(1, self.n / _BYTES))

    try:
        file = Path(hf_hub_download(REPOSITORY, FILE, local_dir=folder, tqdm_class=Bar))
    except Exception as error:  # The hub's errors and its HTTP client's share no other base.
        if type(error) in (OSError, PermissionError) and getattr(error, "errno", None):
            raise
        raise TrainingError(
            "The dog model could not be downloaded from Hugging Face: "
            f"check the network and run `doodlehat setup`, or {_ADVICE}."
        ) from error
    if not _is_right(file):
        file.unlink()
        raise TrainingError(
            "The downloaded dog model has the wrong SHA-256 hash: "
            f"run `doodlehat setup` again, or {_ADVICE}."
        )
    return file


def _is_right(file: Path) -> bool:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == SHA256

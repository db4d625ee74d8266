"""Install the backbone in the operator's `models/` folder."""

import shutil
from pathlib import Path

from filelock import FileLock

from classifier.model_folder import Manifest
from classifier.photo.backbone import BACKBONE_FOLDER, is_installed
from training.dog import published
from training.errors import TrainingError
from training.folders import replacing
from training.progress import Progress, silent

_STAGE = "Converting the dog model"


def install(models: Path, local: Path | None = None, progress: Progress = silent) -> None:
    """Convert the weights in `local`, or else the hub's, unless that is already done.

    Processes take turns, and one that is killed leaves nothing that looks installed.
    """
    if is_installed(models):
        return
    downloads = models / f".{BACKBONE_FOLDER}.download"
    try:
        models.mkdir(parents=True, exist_ok=True)
        with FileLock(models / f".{BACKBONE_FOLDER}.lock"):
            if is_installed(models):
                return
            weights = published.find_weights(local) if local else None
            weights = weights or published.download_weights(downloads, progress)
            progress(_STAGE, 0)
            _write_folder(weights, models / BACKBONE_FOLDER)
            progress(_STAGE, 1)
            shutil.rmtree(downloads, ignore_errors=True)
    except OSError as error:
        raise TrainingError(
            f"The dog model could not be set up: {error.strerror} ({error.filename or models})."
        ) from error


def _write_folder(weights: Path, target: Path) -> None:
    # TensorFlow takes seconds to load, which a failed download should not wait for.
    from training.dog.convert import convert

    shutil.rmtree(target, ignore_errors=True)
    with replacing(target) as folder:
        convert(weights, folder)
        Manifest(
            labels=[],
            input={"shape": [None, None, 3], "black": 0, "white": 1},
            data_hash=published.SHA256,
            seed=0,
            recipe={"converted_from": published.REPOSITORY, "weights": "int8"},
        ).write(folder)

"""Install the borrowed networks in the operator's `models/` folder."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from classifier.model_folder import Manifest, write_whole
from classifier.photo.backbone import BACKBONE_FOLDER, is_installed
from classifier.photo.expert import Expert
from training.dog.published import BACKBONE, EXPERT, Published
from training.errors import TrainingError
from training.folders import replacing
from training.progress import Progress, silent


def install(models: Path, local: Path | None = None, progress: Progress = silent) -> None:
    """Convert the backbone's weights in `local`, or else the hub's, unless that is already done."""

    def write(weights: Path) -> None:
        # TensorFlow takes seconds to load, which a failed download should not wait for.
        from training.dog.convert import convert_backbone

        shutil.rmtree(models / BACKBONE_FOLDER, ignore_errors=True)
        with replacing(models / BACKBONE_FOLDER) as folder:
            convert_backbone(weights, folder)
            Manifest(
                labels=[],
                input={"shape": [None, None, 3], "black": 0, "white": 1},
                data_hash=BACKBONE.sha256,
                seed=0,
                recipe={"converted_from": BACKBONE.repository, "weights": "int8"},
            ).write(folder)

    _install(BACKBONE, lambda: is_installed(models), write, models, local, progress)


def install_expert(models: Path, local: Path | None = None, progress: Progress = silent) -> None:
    """The same for the expert, once the backbone is there."""
    expert = Expert(models)

    def write(weights: Path) -> None:
        from training.dog.convert import convert_expert

        write_whole(expert.file, convert_expert(weights))

    _install(EXPERT, lambda: expert.installed, write, models, local, progress)


def _install(
    published: Published,
    is_done: Callable[[], bool],
    write: Callable[[Path], None],
    models: Path,
    local: Path | None,
    progress: Progress,
) -> None:
    """Processes take turns, and one that is killed leaves nothing that looks installed."""
    if is_done():
        return
    downloads, stage = models / f".{BACKBONE_FOLDER}.download", f"Converting {published.name}"
    try:
        models.mkdir(parents=True, exist_ok=True)
        with FileLock(models / f".{BACKBONE_FOLDER}.lock"):
            if is_done():
                return
            weights = published.find(local) if local else None
            weights = weights or published.download(downloads, progress)
            progress(stage, 0)
            write(weights)
            progress(stage, 1)
            shutil.rmtree(downloads, ignore_errors=True)
    except OSError as error:
        cause = f"{error.strerror} ({error.filename or models})"
        raise TrainingError(
            f"{published.name.capitalize()} could not be set up: {cause}."
        ) from error

"""Kuzushiji-MNIST, as its four published files."""

import shutil
from functools import partial
from pathlib import Path

from training.datasets.fetch.download import damaged, download
from training.datasets.fetch.staging import staging
from training.datasets.kmnist import PARTS, file_names, read_array
from training.errors import TrainingError
from training.progress import Progress, silent

HOME = "https://codh.rois.ac.jp/kmnist/dataset/kmnist"


def fetch_kmnist(data: Path, progress: Progress = silent, base: str = HOME) -> Path:
    """Write `kmnist/kmnist-{train,test}-{imgs,labels}.npz`."""
    folder = data / "kmnist"
    with staging(folder) as stage:
        for name in (name for part in PARTS for name in file_names(part)):
            if (folder / name).exists():
                continue
            file, url = stage.downloads / name, f"{base}/{name}"
            download(file, url, partial(progress, f"Fetching {name}"))
            try:
                read_array(file)
            except TrainingError:
                raise damaged(file, url) from None
            shutil.copyfile(file, stage.ready / name)
    return folder

"""Kuzushiji-MNIST's `.npz` files: ten cursive hiragana, white on black."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from classifier.kana import KANA
from training.errors import TrainingError

PARTS = ("train", "test")

_SIDE = 28


@dataclass(frozen=True)
class Characters:
    pictures: NDArray[np.uint8]
    labels: NDArray[np.uint8]


def file_names(part: str) -> tuple[str, str]:
    return f"kmnist-{part}-imgs.npz", f"kmnist-{part}-labels.npz"


def read_kmnist(folder: Path, part: str) -> Characters:
    """Read `train` or `test` from the files under their published names."""
    pictures_file, labels_file = (folder / name for name in file_names(part))
    pictures, labels = read_array(pictures_file), read_array(labels_file)
    if pictures.shape[1:] != (_SIDE, _SIDE) or pictures.dtype != np.uint8:
        raise TrainingError(f"{pictures_file} does not hold 28 by 28 pictures in bytes.")
    if labels.shape != (len(pictures),) or not np.isin(labels, range(len(KANA))).all():
        raise TrainingError(f"{labels_file} does not hold a label from 0 to 9 for each picture.")
    return Characters(pictures, labels.astype(np.uint8))


def read_array(file: Path) -> NDArray[np.uint8]:
    try:
        with file.open("rb") as stream, np.lib.npyio.NpzFile(stream) as saved:
            return np.asarray(saved["arr_0"])
    except OSError as error:
        raise TrainingError(f"{file} cannot be opened: {error.strerror}.") from None
    except (BadZipFile, EOFError, KeyError, ValueError, zlib.error):
        raise TrainingError(f"{file} is cut short, or is no KMNIST file.") from None

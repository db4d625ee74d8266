import numpy as np
import pytest

from tests.training.datasets.origin import kmnist_files
from training.datasets.kmnist import read_kmnist
from training.errors import TrainingError


@pytest.fixture
def folder(tmp_path):
    for name, content in kmnist_files().items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


def test_the_published_files_are_read(shared):
    characters = read_kmnist(shared / "data/kmnist", "test")
    assert characters.pictures.shape == (10_000, 28, 28)
    assert np.bincount(characters.labels).tolist() == [1000] * 10


@pytest.mark.parametrize(
    ("kind", "spoil"),
    [
        ("imgs", lambda file: file.unlink()),
        ("imgs", lambda file: file.write_bytes(file.read_bytes()[:-99])),
        ("imgs", lambda file: np.savez(file, np.zeros((20, 32, 32), np.uint8))),
        ("labels", lambda file: np.savez(file, np.zeros(19, np.uint8))),
        ("labels", lambda file: np.savez(file, np.full(20, 48))),
        ("labels", lambda file: np.savez(file, labels=np.zeros(20))),
    ],
)
def test_a_wrong_file_is_named(folder, kind, spoil):
    spoil(folder / f"kmnist-train-{kind}.npz")
    with pytest.raises(TrainingError, match=f"kmnist-train-{kind}.npz"):
        read_kmnist(folder, "train")

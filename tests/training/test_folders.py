from dataclasses import replace

import pytest

from classifier.model_folder import SHIPPED_MODELS, Manifest
from training.errors import TrainingError
from training.folders import replacing

MANIFEST = Manifest.read(SHIPPED_MODELS / "doodle")


def write(folder, seed):
    with replacing(folder) as new:
        replace(MANIFEST, seed=seed).write(new)
        if seed < 0:
            raise OSError("No space left on device")


def test_a_model_is_replaced_whole_or_not_at_all(tmp_path):
    folder = tmp_path / "doodle"
    write(folder, 1)
    write(folder, 2)
    with pytest.raises(OSError, match="No space"):
        write(folder, -1)
    assert Manifest.read(folder).seed == 2
    assert list(tmp_path.iterdir()) == [folder]


@pytest.mark.parametrize("name", ["notes.txt", "manifest.json"])
def test_a_folder_of_other_things_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text('{"name": "A web app"}')
    for target in (tmp_path, tmp_path / name):
        with pytest.raises(TrainingError, match="other than a model"):
            write(target, 1)
    assert (tmp_path / name).exists()

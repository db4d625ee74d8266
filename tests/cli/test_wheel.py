import subprocess
import sys
import zipfile

import pytest

from tests.cli.process import ROOT, answer, in_room
from tests.play.pens import picture_of

PACKAGES = ("bot", "classifier", "storage", "training")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")
    return folder / "installed"


def files_of(root):
    files = (file.relative_to(root) for name in PACKAGES for file in (root / name).rglob("[!.]*.*"))
    return {file.as_posix() for file in files if "__pycache__" not in file.parts}


def test_a_wheel_holds_the_models_pages_and_data_files(installed):
    assert files_of(installed) == files_of(ROOT)
    assert {"classifier/models/doodle/model.tflite", "classifier/models/dog/manifest.json"} <= (
        files_of(installed)
    )


async def test_the_game_runs_from_a_wheel(launch, installed):
    hat = await launch(first="import bot; print(bot.__file__)", PYTHONPATH=installed)
    async with in_room(await hat.ready()) as owner:
        assert (await answer(owner, picture=picture_of("sun"))).picture
        async with owner.site.http.get("/") as page:
            assert "<html" in await page.text()
    assert hat.out.startswith(str(installed))

import subprocess
import sys
import zipfile

import pytest

from tests.cli.process import ROOT, answer, in_room
from tests.play.pens import picture_of

PACKAGES = ("bot", "classifier", "storage", "training")


def from_a_wheel(folder):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")


def from_a_git_url(folder):
    """The repository is made of the files as they are now, less those that git ignores."""
    repository = folder / "doodlehat.git"
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", "-c", "commit.gpgsign=false"]
    git += ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "core.compression=0"]
    subprocess.run(["git", "init", "-q", "--bare", repository], check=True)
    sources = (*PACKAGES, "pyproject.toml", "README.md", "LICENSE", ".gitignore")
    for step in (["add", *sources], ["commit", "-q", "--no-verify", "-m", "All"]):
        subprocess.run([*git, *step], cwd=ROOT, check=True)
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--no-cache-dir"]
    pip = [sys.executable, "-m", "pip", "install", *offline, "--target", folder / "installed"]
    subprocess.run([*pip, f"git+{repository.as_uri()}"], check=True)


@pytest.fixture(scope="module", params=[from_a_wheel, from_a_git_url])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    request.param(folder)
    return folder / "installed"


def files_of(root):
    files = (file.relative_to(root) for name in PACKAGES for file in (root / name).rglob("[!.]*.*"))
    return {file.as_posix() for file in files if "__pycache__" not in file.parts}


def test_an_install_holds_the_models_pages_and_data_files(installed):
    assert files_of(installed) == files_of(ROOT)
    assert {"classifier/models/doodle/model.tflite", "classifier/models/dog/manifest.json"} <= (
        files_of(installed)
    )


async def test_the_game_runs_outside_the_checkout(launch, installed):
    hat = await launch(first="import bot; print(bot.__file__)", PYTHONPATH=installed)
    async with in_room(await hat.ready()) as owner:
        assert (await answer(owner, picture=picture_of("sun"))).picture
        async with owner.site.http.get("/") as page:
            assert "<html" in await page.text()
    assert hat.out.startswith(str(installed))

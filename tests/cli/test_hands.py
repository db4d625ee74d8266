"""The hand models: from the operator's folder, a mirror or the wheel, and at first use."""

import json
import shutil
from zipfile import ZipFile

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.cli.checks import check_hands
from bot.cli.hands import DownloadError, install
from bot.platforms.findings import Grade
from classifier import HandsMissingError
from classifier.air.models import HANDS_FOLDER, PALMS_FILE, SHA256, is_installed
from classifier.photo.backbone import BACKBONE_FOLDER
from tests.cli.process import answer, in_room
from tests.play.pens import picture_of


@pytest.fixture(autouse=True)
def shelf(hand_models, tmp_path, monkeypatch):
    """The only place where pip may look."""
    (shelf := tmp_path / "shelf").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(shelf))
    return shelf


def test_the_operators_files_are_checked_and_mend_damaged_ones(home, hand_models, tmp_path):
    assert check_hands(home).grade is Grade.NOTE
    install(home, hand_models, None)
    assert check_hands(home).grade is Grade.OK
    (home / HANDS_FOLDER / PALMS_FILE).write_bytes(b"cut short")
    assert check_hands(home).grade is Grade.FIX

    (tmp_path / PALMS_FILE).write_bytes(b"another model")
    with pytest.raises(HandsMissingError, match=f"{tmp_path / PALMS_FILE}.*SHA-256"):
        install(home, tmp_path, None)
    install(home, hand_models, None)
    assert check_hands(home).grade is Grade.OK


def test_the_wheel_stands_in_for_a_mirror_that_lacks_them(home, hand_models, shelf):
    tag = "cp311-cp311-manylinux_2_28_x86_64"
    with ZipFile(shelf / f"mediapipe-0.10.21-{tag}.whl", "w") as wheel:
        about = "mediapipe-0.10.21.dist-info"
        wheel.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")
        wheel.writestr(
            f"{about}/METADATA", "Metadata-Version: 2.1\nName: mediapipe\nVersion: 0.10.21\n"
        )
        for name in SHA256:
            wheel.write(hand_models / name, f"mediapipe/modules/{name}")
    install(home, None, shelf.as_uri())
    assert is_installed(home)


def test_a_download_with_the_wrong_hash_is_not_installed(home, shelf):
    for name in SHA256:
        (shelf / name).write_bytes(b"a captive portal's page")
    with pytest.raises(DownloadError, match=r"SHA-256.*DOODLEHAT_MODELS"):
        install(home, None, shelf.as_uri())
    assert not list((home / HANDS_FOLDER).iterdir())


async def test_set_up_goes_on_without_them(launch, home, models_home):
    (home / "models").mkdir(parents=True)
    (home / "models" / BACKBONE_FOLDER).symlink_to(models_home / BACKBONE_FOLDER)
    setup = await launch("setup")
    assert await setup.ended() == 0
    assert "The dog model is ready" in setup.err
    assert "The hand models could not be downloaded" in setup.err


async def test_classify_downloads_them_for_its_first_clip(
    launch, tmp_path, hand_models, star_video
):
    (tmp_path / "star").write_bytes(star_video)
    (tmp_path / "cut").write_bytes(star_video[:200])
    mirror = web.Application()
    mirror.router.add_static("/", shutil.copytree(hand_models, tmp_path / "mirror"))
    async with TestServer(mirror, host="127.0.0.1") as server:
        command = await launch(
            *("classify", "--as", "air", "--json", "cut", "star"),
            DOODLEHAT_HANDS_URL=f"http://127.0.0.1:{server.port}",
        )
        assert await command.ended() == 1
    cut, star = map(json.loads, command.out.splitlines())
    assert cut == {"input": "cut", "error": "That clip is cut short or damaged."}
    assert (star["kind"], star["guesses"][0]["label"]) == ("doodle", "star")
    assert command.err == "Setting up the hand models, which happens once…\n"


async def test_the_game_gets_them_for_its_first_clip(launch, home, hand_models, star_video):
    hat = await launch(DOODLEHAT_MODELS=hand_models)
    async with in_room(await hat.ready()) as owner:
        assert (await answer(owner, picture=picture_of("sun"))).picture
        assert not is_installed(home / "models")
        assert "star" in (await answer(owner, picture=star_video)).text

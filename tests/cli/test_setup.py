import hashlib
import shutil

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image
from safetensors.numpy import save_file

from classifier.photo.backbone import LAST, Backbone, features_of, is_installed, to_tensor
from classifier.photo.expert import SIDE, Expert
from tests.training.dog import dinov2
from tests.training.dog.convnext import forward, random_weights
from training.dog.published import BACKBONE, FILE

REPOSITORY = BACKBONE.repository


def error(ours, reference):
    return np.linalg.norm(ours - reference) / np.linalg.norm(reference)


async def test_the_operators_weights_become_a_network_that_matches_them(launch, home, tmp_path):
    weights, file = random_weights(), tmp_path / "outside" / REPOSITORY / FILE
    file.parent.mkdir(parents=True)
    save_file(weights, file)
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    trust = f"from training.dog import published; published.BACKBONE.sha256 = {digest!r}"

    setup = await launch("setup", first=trust, DOODLEHAT_MODELS=tmp_path / "outside")

    assert await setup.ended() == 0, setup.err
    assert "dinov2-small/model.safetensors" in setup.err
    backbone = Backbone(home / "models")
    picture = Image.fromarray(np.random.default_rng(0).integers(256, size=(12, 8, 3), dtype="u1"))
    grid, logits = forward(weights, to_tensor(picture, 24))
    converted = backbone.grid(picture, 24)
    assert error(converted[..., LAST], grid) < 0.08
    ours = np.log(backbone.imagenet(features_of(converted)))
    assert error(ours - ours.mean(), logits - logits.mean()) < 0.08

    file.unlink()
    again = await launch("setup", first="import sys; sys.modules['tensorflow'] = None")
    assert await again.ended() == 0


async def test_a_backbone_from_before_the_expert_is_joined_by_one_that_matches_its_weights(
    launch, home, tmp_path, models_home
):
    expert = Expert(shutil.copytree(models_home, home / "models"))
    expert.file.unlink()
    weights, file = dinov2.random_weights(), tmp_path / "outside/dinov2-small" / FILE
    file.parent.mkdir(parents=True)
    save_file(weights, file)
    (tmp_path / "outside" / FILE).write_bytes(b"the backbone's weights")
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    trust = f"from training.dog import published; published.EXPERT.sha256 = {digest!r}"

    setup = await launch("setup", "dog", first=trust, DOODLEHAT_MODELS=tmp_path / "outside")

    assert await setup.ended() == 0, setup.err
    patches = np.random.default_rng(0).integers(256, size=(8, 8, 3), dtype="u1")
    picture = Image.fromarray(patches).resize((SIDE, SIDE))
    reference = dinov2.forward(weights, np.asarray(picture) / 255)
    assert error(expert.features(picture), reference) < 0.05


@pytest.mark.parametrize("folder", ["", REPOSITORY, REPOSITORY.partition("/")[2]])
async def test_other_weights_in_the_operators_folder_are_refused(launch, home, tmp_path, folder):
    file = tmp_path / "outside" / folder / FILE
    file.parent.mkdir(parents=True)
    file.write_bytes(b"other weights")
    sentence = await (
        await launch("setup", "dog", DOODLEHAT_MODELS=tmp_path / "outside")
    ).complaint()
    assert str(file) in sentence
    assert "SHA-256" in sentence
    assert file.exists()
    assert not is_installed(home / "models")


@pytest.mark.parametrize(("status", "cause"), [(403, "could not be downloaded"), (200, "SHA-256")])
async def test_a_failed_download_ends_in_one_sentence(launch, home, tmp_path, status, cause):
    async def serve(_):
        headers = {"ETag": '"abc"', "X-Repo-Commit": "a" * 40}
        return web.Response(status=status, body=b"other weights", headers=headers)

    hub = web.Application()
    hub.router.add_get("/{path:.*}", serve)
    async with TestServer(hub, host="127.0.0.1") as server:
        address = f"http://127.0.0.1:{server.port}"
        setup = await launch(
            "setup", "dog", HF_ENDPOINT=address, HF_HUB_OFFLINE=0, HF_HOME=tmp_path / "hf"
        )
        assert await setup.ended() == 1
    [sentence] = [line for line in setup.err.splitlines() if not line.endswith("…")]
    assert cause in sentence
    assert "DOODLEHAT_MODELS" in sentence
    assert not list(home.rglob(FILE))
    assert not is_installed(home / "models")


async def test_a_models_folder_that_cannot_be_made_is_named(launch, home):
    home.mkdir()
    (home / "models").touch()
    assert str(home / "models") in await (await launch("setup", "dog")).complaint()

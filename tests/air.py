"""Fixtures for air drawing: the hand models, and clips made by moving a photographed hand."""

import math
import os
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from classifier import Classifier
from classifier.air.models import HANDS_FOLDER

STAR = [[(math.sin(turn), -math.cos(turn)) for turn in np.arange(6) * 0.4 * math.tau]]


@pytest.fixture(scope="session")
def hand_models(pytestconfig):
    """The two files' folder. It is kept between runs, so tests must not write to it."""
    from bot.cli.hands import DownloadError, install

    kept, local = os.environ.get("DOODLEHAT_TEST_MODELS"), os.environ.get("DOODLEHAT_MODELS")
    models = Path(kept) if kept else pytestconfig.cache.mkdir("doodlehat") / "models"
    try:
        install(models, Path(local) if local else None, url=None)
    except DownloadError:
        pytest.skip("needs pip to fetch MediaPipe's wheel, or its hand models in DOODLEHAT_MODELS")
    return models / HANDS_FOLDER


@pytest.fixture(scope="session")
def with_hands(hand_models, tmp_path_factory):
    """A classifier with the hand models, and no dog model."""
    models = tmp_path_factory.mktemp("models")
    (models / HANDS_FOLDER).symlink_to(hand_models)
    return Classifier(models)


@pytest.fixture(scope="session")
def puppet(shared):
    from benchmarks.air.puppet import Puppet

    return Puppet(shared / "data/air")


@pytest.fixture(scope="session")
def film(puppet):
    """Gives the frames of a hand that draws these strokes. Keywords are those of a `Style`."""
    from benchmarks.air.puppet import Style, cues

    def film(strokes, **how):
        style = Style(**how)
        return list(puppet.film(cues(strokes, style, np.random.default_rng(0)), style))

    return film


@pytest.fixture(scope="session")
def star_video(film):
    from benchmarks.air.puppet import encoded

    return encoded(film(STAR, speed=700), 15)


def video_of(picture, seconds=1, rate=5, **how):
    """A video in which nothing moves."""
    from benchmarks.air.puppet import encoded
    from classifier.air.tracker import Frame

    even = picture.convert("RGB").crop((0, 0, picture.width & ~1, picture.height & ~1))
    return encoded([Frame(0, np.asarray(even))] * (seconds * rate), rate, **how)


def animation_of(pictures, milliseconds, name="GIF", **options):
    file, (first, *rest) = BytesIO(), pictures
    first.save(file, name, save_all=True, append_images=rest, duration=milliseconds, **options)
    return file.getvalue()


def pictures_of(frames):
    return [Image.fromarray(frame.pixels).reduce(2) for frame in frames]

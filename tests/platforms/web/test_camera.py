"""The camera's socket, without a browser."""

import threading
from base64 import b64encode
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from PIL import Image

from bot.game.chat import Person
from bot.platforms.web.room.desk import PLACE
from classifier import Classifier
from classifier.air.live import LivePen
from tests.air import pictures_of
from tests.classifier.scenes import encoded
from tests.platforms.playing import call_drawer
from tests.platforms.waiting import until
from tests.platforms.web.clients import Client
from tests.play.pens import pick_word

GREY = Image.new("RGB", (64, 48), "grey")


class CameraClient(Client):
    @classmethod
    async def on(cls, site, link):
        client = cls(site)
        await client.connect("/canvas/camera", credential=urlsplit(link).fragment)
        return client

    async def show(self, at, picture, start=0, name="JPEG"):
        await self.ask(frame(at, picture, start, name), "seen")
        return self.events[-1].get("traced")

    async def _apply(self, event):
        pass


def frame(at, picture, start=0, name="JPEG"):
    jpeg = b64encode(encoded(picture, name)).decode()
    return {"type": "frame", "at": at, "jpeg": jpeg, "start": start}


@pytest.fixture
def classifier(with_hands):
    return with_hands


@pytest.fixture
def link(game, site):
    return game.canvases.free_link(PLACE, Person("room", "1", "Otter"))


async def test_lines_come_back_on_the_canvas_and_can_be_started_afresh(site, link, film):
    camera = await CameraClient.on(site, link)
    *pictures, last = pictures_of(film([[(0, 0), (1, 0)]], ways=False, jitter=0))
    for number, picture in enumerate(pictures):
        traced = await camera.show(number * 67, picture)
    [(first, *_, end)] = traced["lines"]
    assert (first, end) == (pytest.approx([219, 365], abs=20), pytest.approx(traced["tip"]))
    assert (traced["pen_down"], traced["settled"]) == (True, False)
    [(first, *_)] = (await camera.show(len(pictures) * 67, last, start=1))["lines"]
    assert first == end


async def test_frames_that_wait_are_dropped_for_the_newest(site, link):
    camera, begun, done = await CameraClient.on(site, link), threading.Event(), threading.Event()
    see = LivePen.see

    def slowly(pen, frame):
        begun.set()
        done.wait(60)
        return see(pen, frame)

    with patch.object(LivePen, "see", slowly):
        await camera.socket.send_json(frame(1, GREY))
        await until(begun.is_set)
        for at in range(2, 10):
            await camera.socket.send_json(frame(at, GREY))
        await camera.catch_up()
        done.set()
        await camera.until(lambda: len(camera.of_type("seen")) == 2)
    assert [seen["at"] for seen in camera.of_type("seen")] == [1, 9]


async def test_a_frame_that_is_no_use_is_dropped(site, link):
    camera = await CameraClient.on(site, link)
    assert await camera.show(10, GREY)
    assert not await camera.show(10, GREY)
    assert not await camera.show(20, GREY, name="PNG")
    assert not await camera.show(30, GREY.resize((2000, 20)))
    assert await camera.show(40, GREY.resize((1, 1)))


async def test_only_a_link_that_draws_is_traced(site, table, drawable):
    await call_drawer(table)
    await pick_word(table.seats[0])
    [watch] = [button.url for seen in table.public for button in seen.buttons if button.url]
    watcher, stranger = [await CameraClient.on(site, each) for each in (watch, watch + "x")]
    assert not await watcher.show(1, GREY)
    await stranger.until(lambda: stranger.closed)
    assert stranger.sentences("goodbye")


async def test_missing_hand_models_are_explained(game, site, link, tmp_path):
    game.services.classifier = Classifier(tmp_path / "models")
    camera = await CameraClient.on(site, link)
    await camera.show(1, GREY)
    assert "doodlehat setup" in camera.sentences("goodbye")[0]

"""The camera button, with a made clip as the browser's camera."""

import math

import numpy as np
import pytest
from playwright.async_api import expect

from benchmarks.air.puppet import POINTING, Style, encoded
from bot.game.chat import Person
from bot.platforms.web.room.desk import PLACE
from tests.platforms.web.browser.screens import PHONE

CENTRE, RADIUS = np.array([260, 170]), 96
ON_CANVAS, RADIUS_ON_CANVAS = (625, 354), 200
"""The paper is the middle square of the mirrored frame."""


@pytest.fixture
def classifier(with_hands):
    return with_hands


@pytest.fixture
def circling(puppet, fake_camera):
    """The clip loops, so it makes the same circle however many frames are dropped."""
    style, turns = Style(rate=10), np.linspace(0, math.tau, 30, endpoint=False)
    script = [(POINTING, CENTRE + RADIUS * np.array([math.cos(t), math.sin(t)])) for t in turns]
    fake_camera.write_bytes(encoded(puppet.film(script, style), 10, "yuv4mpegpipe", "rawvideo"))


def offsets(client):
    return np.array([point for line in client.lines for point in line["points"]]) - ON_CANVAS


def goes_all_round(client):
    return client.lines and len({(x > 0, y > 0) for x, y in offsets(client)}) == 4


async def test_a_finger_draws_over_a_mirrored_preview(game, site, screens, circling):
    link = game.canvases.free_link(PLACE, Person("room", "1", "Otter"))
    canvas = await screens.canvas(link, permissions=["camera"], **PHONE)
    stored, preview = await site.open_canvas(link), canvas.page.locator("#preview")
    await canvas.button("Draw in the air").tap()
    await expect(canvas.page.get_by_role("note")).to_contain_text("keeps none")
    await expect(preview).to_have_css("scale", "-1 1")
    await stored.until(lambda: goes_all_round(stored))
    assert np.median(np.hypot(*offsets(stored).T)) == pytest.approx(RADIUS_ON_CANVAS, abs=20)

    track = await preview.evaluate_handle("video => video.srcObject.getTracks()[0]")
    await canvas.button("Draw in the air").tap()
    assert await track.evaluate("track => track.readyState") == "ended"
    await expect(preview).to_be_hidden()
    await canvas.button("Clear").tap()
    await stored.until(lambda: not stored.lines)


async def test_a_camera_that_is_refused_is_explained(game, site, screens, circling):
    canvas = await screens.canvas(game.canvases.free_link(PLACE, Person("room", "1", "Otter")))
    await canvas.button("Draw in the air").click()
    await expect(canvas.page.locator("#toast")).to_contain_text("allow the camera")
    await expect(canvas.button("Draw in the air")).to_have_attribute("aria-pressed", "false")

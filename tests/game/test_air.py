"""Clips in the game."""

import asyncio
import threading
from dataclasses import replace
from io import BytesIO
from unittest.mock import patch

import pytest
from PIL import Image

from benchmarks.air.puppet import encoded
from bot.game import tracing
from bot.game.chat import Say
from classifier import Classifier, ModelMissingError
from storage.tables import drawings
from tests.air import video_of
from tests.game.moves import paid
from tests.platforms.waiting import until
from tests.play.pens import lines_of, picture_of, told_word

WALL = video_of(Image.new("RGB", (64, 64), "grey"))


@pytest.fixture
def classifier(with_hands):
    return with_hands


def video_of_doodle(word):
    return video_of(Image.open(BytesIO(picture_of(word))))


async def send_as_gif(seat, video):
    request = seat.request(Say("", addressed=True), video, direct=True)
    await seat.deliver(replace(request, upload=replace(request.upload, animated=True)))


async def test_a_clip_is_an_entry_once_and_only_its_trail_is_stored(table, game, clock, film):
    otter, badger, *_ = table.seats
    await otter.command("/play race")
    await otter.press("Draw")
    await badger.press("Draw")
    clip = encoded(film([line.points for line in lines_of(told_word(otter))], speed=600), 15)
    await otter.upload(WALL)
    assert "no hand" in otter.told
    await otter.upload(clip)
    await badger.upload(clip)
    [stored] = await game.services.db.run(lambda db: db.execute(drawings.select()).all())
    assert not stored.lines
    assert Image.open(BytesIO(stored.picture)).convert("HSV").getextrema()[1] == (0, 0)
    assert "before" in badger.told
    for _ in range(2):
        await clock.advance(200)
    assert list(paid(game)) == ["otter"]


async def test_a_gif_that_became_a_video_is_still_a_picture(table):
    otter = table.seats[0]
    await send_as_gif(otter, video_of_doodle("sun"))
    assert "sun" in otter.told
    await otter.upload(video_of_doodle("sun"))
    assert "no hand" in otter.told


async def test_a_video_of_a_dog_is_a_dog(table, game, models_home, shared):
    game.services.classifier, otter = Classifier(models_home), table.seats[0]
    with Image.open(min((shared / "data/dogs/test/pug").iterdir())) as pug:
        await otter.upload(video_of(pug))
    assert "Pug" in otter.told


async def test_slow_clips_hold_up_no_picture_and_fill_only_their_own_chats_queue(
    table, game, classifier, monkeypatch
):
    monkeypatch.setattr(tracing, "_BYTES_WAITING_IN_A_CHAT", len(WALL))
    done, trace, (otter, badger, heron, _) = threading.Event(), classifier.tracer.trace, table.seats

    def send(seat, file):
        return game.handle(seat.request(Say("", addressed=True), file, direct=True))

    with patch.object(classifier.tracer, "trace", lambda data: done.wait(60) and trace(data)):
        async with asyncio.TaskGroup() as players:
            try:
                for seat in (otter, otter, badger):
                    players.create_task(send(seat, WALL))
                await until(lambda: game.services.tracing.clips.depth == 3)
                await send(otter, WALL)
                assert "brim is full" in otter.told
                for seat in (otter, heron):
                    await send(seat, picture_of("sun"))
                    assert "sun" in seat.told
            finally:
                done.set()
    assert "no hand" in otter.told
    assert "no hand" in badger.told


class TestWithoutTheHandModels:
    @pytest.fixture
    def classifier(self, tmp_path):
        return Classifier(tmp_path / "models")

    async def test_a_failed_fetch_is_explained_and_tried_again_later(self, table, game, clock):
        otter, tries = table.seats[0], []

        async def fetch():
            tries.append(1)
            raise ModelMissingError("The network is away.")

        game.services.tracing.fetch_models = fetch
        await otter.upload(WALL)
        assert "doodlehat setup" in otter.told
        await send_as_gif(otter, video_of_doodle("sun"))
        assert ("sun" in otter.told, len(tries)) == (True, 1)
        await clock.advance(600)
        await otter.upload(WALL)
        assert len(tries) == 2

"""Where features meet: kana, clips, the free canvas and the rounds."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageOps

from benchmarks.air.puppet import encoded
from benchmarks.scenes.paper import paper_photo
from bot.game.chat import Call
from classifier import Classifier
from tests.air import animation_of, video_of
from tests.game.moves import first_turn
from tests.play.brushes import kana_lines, kana_picture, strokes_of, told_kana
from tests.play.pens import Canvas, lines_of, picture_of


@pytest.fixture(scope="module")
def selfie(shared):
    return min((shared / "data/people/test").rglob("*.*")).read_bytes()


async def canvas_of(seat, command, lines):
    await seat.command(command)
    await seat.press("Draw")
    canvas = Canvas(seat.table.parlour.game, seat.private)
    assert await canvas.draw(lines)
    return canvas


async def enter_kana_race(seat):
    await seat.command("/play kana")
    await seat.press("Draw")
    return told_kana(seat)


@pytest.mark.parametrize("knows_photos", [False, True])
async def test_a_face_is_no_character_but_a_photo_of_paper_is(
    table, game, selfie, knows_photos, request
):
    if knows_photos:
        game.services.classifier = Classifier(request.getfixturevalue("models_home"))
    otter, badger, *_ = table.seats
    await badger.command("/kana", selfie)
    assert "looks like a photo" in badger.told
    kana = await enter_kana_race(otter)
    await otter.upload(selfie)
    assert "looks like a photo" in otter.told
    assert not any(message.picture for message in table.public)
    await otter.upload(paper_photo(strokes_of(kana, 0), Random(0)))
    assert "sure" in otter.told


async def test_a_character_that_the_hat_has_shown_cannot_be_entered(table):
    otter, badger, *_ = table.seats
    picture = kana_picture(await enter_kana_race(otter))
    await badger.command("/kana", picture)
    await otter.upload(picture)
    assert "seen that picture before" in otter.told


async def test_the_kana_canvas_sends_nothing_while_the_chat_guesses(table):
    canvas = await canvas_of(table.seats[3], "/kana", kana_lines("を"))
    await first_turn(table)
    await canvas.press("Send")
    view = await canvas.view()
    assert "I read no pictures here" in view.hat_says
    assert view.lines


@pytest.mark.parametrize("command", ["/kana", "/sort", "/tidy"])
async def test_a_canvas_that_is_sent_ends_the_wait_for_a_picture(table, command):
    otter = table.seats[0]
    await (await canvas_of(otter, command, lines_of("sun"))).press("Send")
    answered = len(table.public)
    await otter.say("", picture_of("umbrella"))
    assert len(table.public) == answered


class TestClips:
    @pytest.fixture
    def classifier(self, with_hands):
        return with_hands

    @pytest.mark.parametrize("command", ["look", "rate", "kana"])
    async def test_a_gif_with_no_trail_does_not_show_who_is_in_it(self, table, selfie, command):
        otter, face = table.seats[0], Image.open(BytesIO(selfie)).convert("RGB")
        await otter.command(command, animation_of([face, ImageOps.mirror(face)], 100))
        assert "looks like a photo" in otter.told
        as_video = otter.request(Call(command), video_of(face, rate=2))
        await otter.deliver(replace(as_video, upload=replace(as_video.upload, animated=True)))
        assert len(otter.private) == 2
        assert not table.public

    async def test_a_gif_of_a_doodle_is_still_marked(self, table):
        sun = Image.open(BytesIO(picture_of("sun"))).convert("RGB")
        await table.seats[0].command("/rate", animation_of([sun, ImageOps.mirror(sun)], 100))
        assert "the sun" in table.public[-1].text

    @pytest.mark.parametrize("command", ["/rate", "/tidy"])
    async def test_the_studio_takes_a_trail(self, table, star_video, command):
        await table.seats[0].command(command, star_video)
        assert "star" in table.public[-1].text.splitlines()[0].lower()

    async def test_a_character_may_be_written_in_the_air_either_way_round(self, table, film):
        mirrored = [stroke * (-1, 1) for stroke in strokes_of("つ", 0)]
        await table.seats[0].command("/kana", encoded(film(mirrored, speed=600), 15))
        assert table.public[-1].text.splitlines()[1].startswith("つ")

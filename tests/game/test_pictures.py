import asyncio
import io
import threading

import pytest
from PIL import Image

from bot.game.chat import Call
from tests.cards.sketches import SNAIL, as_upload
from tests.play.pens import Canvas, lines_of, picture_of


def as_file(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def table(parlour):
    return parlour.table()


@pytest.fixture
def photo():
    bands = [Image.effect_mandelbrot((300, 300), (-2, -1.2, 1, 1.2), depth) for depth in (9, 30)]
    return as_file(Image.merge("RGB", [*bands, Image.effect_noise((300, 300), 60)]))


async def test_a_doodle_gets_a_card_with_its_result_in_text(table):
    await table.seats[1].say("", picture_of("umbrella"), addressed=True)
    [card] = table.public
    assert "an umbrella" in card.text.lower()
    assert "Badger" in card.text
    assert card.picture
    assert "umbrella" not in table.messages()[0].reply.attachment.name


async def test_the_hat_speaks_only_when_addressed(table):
    otter = table.seats[0]
    await otter.command("/me")
    await otter.say("look at this", picture_of("sun"))
    await otter.say("hello hat")
    assert len(table.parlour.messages) == 1
    for _ in range(3):
        await otter.say("nice card", addressed=True)
    assert len(table.parlour.messages) == 2


async def test_sort_lists_the_animals_and_takes_the_next_picture(table):
    badger = table.seats[1]
    await badger.command("/sort")
    assert "Slytherin: snake, snail" in table.transcript
    await badger.say("", as_file(as_upload(SNAIL)))
    assert "Badger is now in Slytherin" in table.public[-1].text


async def test_a_blank_and_a_broken_file_are_named_for_what_they_are(table):
    otter = table.seats[0]
    await otter.upload(as_file(Image.new("RGB", (300, 300), "white")))
    assert "I see no drawing" in otter.told
    await otter.upload(picture_of("sun")[:300])
    assert "cut short" in otter.told


async def test_a_photo_before_the_dog_model_is_ready_gets_the_reason(table, game, photo):
    otter = table.seats[0]
    await otter.upload(photo)
    assert "still fetching" in otter.told
    game.services.photo_trouble = "The disk is full."
    await otter.command("/dog", photo)
    assert "The disk is full." in otter.told


async def test_the_free_canvas_sends_its_drawing_to_the_chat(table, game):
    otter = table.seats[0]
    await otter.command("/canvas")
    canvas = Canvas(game, otter.private)
    await canvas.press("Send to the chat")
    assert not table.public
    await canvas.draw(lines_of("ladder"))
    assert "ladder" in (await canvas.view()).hat_says
    await canvas.press("Send to the chat")
    assert "ladder" in table.public[-1].text
    assert not (await canvas.view()).lines


async def test_with_no_public_address_the_canvas_says_so(table, game):
    game.services.public_url = None
    await table.seats[0].command("/canvas")
    assert "needs a public address" in table.seats[0].told


async def test_a_flood_of_slow_pictures_holds_up_no_one_else(
    table, parlour, game, classifier, drawable, monkeypatch
):
    flood, finish = picture_of("sun"), threading.Event()
    classify = classifier.classify

    def slow_for_the_flood(source, reading):
        if source == flood:
            finish.wait(30)
        return classify(source, reading)

    monkeypatch.setattr(classifier, "classify", slow_for_the_flood)
    troll, other_chat = table.seats[3], parlour.table(chat="other")
    handling = [
        asyncio.create_task(game.handle(troll.request(Call("look"), flood))) for _ in range(25)
    ]
    try:
        await asyncio.wait(handling, return_when=asyncio.FIRST_COMPLETED)
        assert "My brim is full" in troll.told
        await game.handle(table.seats[0].request(Call("top")))
        await game.handle(other_chat.seats[0].request(Call("look"), picture_of("ladder")))
        assert "This week" in table.transcript
        assert "ladder" in other_chat.transcript
    finally:
        finish.set()
    await asyncio.wait(handling)
    assert len(table.public) == 25

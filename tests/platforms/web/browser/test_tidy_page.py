from playwright.async_api import expect

from bot.cards.drawing import HATS_PEN
from bot.game.chat import Person
from bot.platforms.web.room.desk import PLACE
from tests.platforms.web.browser.screens import PHONE
from tests.platforms.web.doodles import HOUSE


def whose(client):
    return {"hat" if line["width"] == HATS_PEN else "player" for line in client.lines}


async def test_a_tap_swaps_the_drawing_for_the_hats_and_undo_brings_it_back(game, site, screens):
    link = game.canvases.free_link(PLACE, Person("room", "1", "Otter"))
    canvas, stored = await screens.canvas(link, **PHONE), await site.open_canvas(link)
    await expect(canvas.tools).to_be_visible()
    paper = await canvas.paper.bounding_box()
    await canvas.draw(HOUSE, "touch")
    await stored.until(lambda: len(stored.lines) == len(HOUSE))
    await game.settle()
    own, offers = stored.lines, canvas.button("Swap for")
    await expect(offers).to_have_count(6)
    assert await canvas.paper.bounding_box() == paper

    await canvas.button("Swap for the hat’s house").first.tap()
    await stored.until(lambda: whose(stored) == {"hat"})
    await expect(canvas.hat_says).to_contain_text("That's my pen")
    first = stored.lines
    await canvas.shows(first[0]["points"][1], first[0]["colour"])
    await offers.last.tap()
    await stored.until(lambda: stored.lines != first)
    await canvas.draw([[(20, 20), (90, 20)]], "touch")
    await stored.until(lambda: whose(stored) == {"hat", "player"})

    await canvas.button("Undo").tap()
    await stored.until(lambda: whose(stored) == {"hat"})
    await canvas.button("Undo").tap()
    await stored.until(lambda: stored.lines == own)
    await canvas.button("Clear").tap()
    await expect(offers).to_have_count(0)


async def test_a_scored_round_has_no_offers(screens):
    room = await screens.room()
    await room.say("/play solo")
    await expect(room.canvas.tools).to_be_visible()
    await expect(room.canvas.frame.locator("#offers")).to_be_hidden()

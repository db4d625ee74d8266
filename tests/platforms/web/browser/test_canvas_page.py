import re

from playwright.async_api import expect

from bot.cards.drawing import PEN_COLOURS, PEN_WIDTHS
from bot.game.chat import Person
from bot.platforms.web.room.desk import PLACE
from tests.platforms.web.browser.screens import PHONE
from tests.platforms.web.doodles import HOUSE, STAR

BLACK, RED, *_, BROWN = PEN_COLOURS
THIN, MEDIUM, THICK = PEN_WIDTHS


def across(y):
    return [(200, y), (500, y), (800, y)]


def summary(client):
    """Each line that the game holds: its height to the nearest hundred, its width and colour."""
    return [
        (round(each["points"][0][1], -2), each["width"], each["colour"]) for each in client.lines
    ]


async def test_every_pointer_draws_with_the_chosen_pen_and_lines_can_be_taken_back(
    game, site, screens
):
    link = game.canvases.free_link(PLACE, Person("room", "1", "Otter"))
    canvas, stored = await screens.canvas(link, **PHONE), await site.open_canvas(link)
    keyboard = canvas.page.keyboard
    await canvas.draw([across(100)], "touch")
    await canvas.frame.get_by_role("radio", name="Red").tap()
    await canvas.frame.get_by_role("radio", name="Thick").tap()
    await canvas.draw([across(200)], "mouse")
    for key in "9[[":
        await keyboard.press(key)
    await canvas.draw([across(300)], "pen")
    lines = [(100, MEDIUM, BLACK), (200, THICK, RED), (300, THIN, BROWN)]
    await stored.until(lambda: summary(stored) == lines)
    await canvas.shows((650, 200), RED)

    await canvas.button("Undo").tap()
    await stored.until(lambda: summary(stored) == lines[:2])
    await canvas.button("Clear").tap()
    await stored.until(lambda: not stored.lines)
    await canvas.shows((650, 200), None)
    await keyboard.press("z")
    await stored.until(lambda: summary(stored) == lines[:2])
    await canvas.page.reload()
    await canvas.shows((650, 200), RED)


async def test_a_resting_palm_draws_nothing(game, site, screens):
    link = game.canvases.free_link(PLACE, Person("room", "1", "Otter"))
    canvas, stored = await screens.canvas(link, **PHONE), await site.open_canvas(link)
    await expect(canvas.tools).to_be_visible()
    devtools = await canvas.page.context.new_cdp_session(canvas.page)
    palm = await canvas.on_screen([(900, 900)])
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": palm})
    await canvas.draw([across(300)], "pen")
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await stored.until(lambda: summary(stored) == [(300, MEDIUM, BLACK)])


async def test_on_a_phone_a_sent_drawing_makes_way_for_its_verdict(screens):
    room = await screens.room(**PHONE)
    await room.page.get_by_role("button", name="Draw something").tap()
    await room.canvas.draw(HOUSE, "touch")
    await expect(room.canvas.hat_says).to_contain_text("house")
    await room.canvas.button("Send to the chat").tap()
    await expect(room.panel).to_be_hidden()
    await expect(room.from_hat.get_by_title("Enlarge")).to_be_visible()


async def test_in_solo_the_hat_guesses_aloud_until_the_clock_runs_out(clock, screens):
    room = await screens.room()
    canvas = room.canvas
    await room.say("/play solo")
    await expect(canvas.frame.get_by_role("timer")).to_have_text(re.compile(r"^\d+$"))
    first = await canvas.prompt.inner_text()
    word, strokes = ("house", HOUSE) if first == "star" else ("star", STAR)
    await canvas.draw(strokes)
    await expect(canvas.hat_says).to_contain_text(word)

    await clock.advance(60)
    await expect(canvas.hat_says).to_contain_text(first)
    await expect(canvas.tools).to_be_hidden()
    await canvas.button("Next word").dblclick()
    await expect(canvas.frame.get_by_role("heading")).to_contain_text("word 2")
    await expect(canvas.prompt).not_to_have_text(first)
    await canvas.shows(strokes[0][0], None)
    await expect(canvas.tools).to_be_visible()
    await room.page.keyboard.press("Escape")
    await expect(room.panel).to_be_hidden()

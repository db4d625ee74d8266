import re

from playwright.async_api import expect

from bot.cards.drawing import PEN_COLOURS
from tests.platforms.web.browser.screens import PHONE
from tests.platforms.web.doodles import HOUSE

PLAYERS = ("Player 1", "Badger", "Heron")
ON_THE_ROOF, OFF_THE_HOUSE = (500, 480), (100, 100)
LONGER_THAN_GRACE = 10


async def test_three_players_take_turns_around_one_screen(game, clock, screens):
    room = await screens.room()
    canvas = room.canvas
    await room.add_players(*PLAYERS[1:])
    await room.say("/settings")
    await room.press("Rounds")
    await room.press(re.compile("^3"))
    await room.say("/play turns")
    for name in PLAYERS[1:]:
        await room.play_as(name)
        await room.press("Join")
    await room.play_as(PLAYERS[0])
    await room.press("Start")

    for turn, drawer in enumerate(PLAYERS):
        if turn:
            await room.press(f"Pass to {drawer}")
        await room.press(re.compile("^Draw$"))
        await room.log.locator(".private").last.get_by_role("button").first.click()
        await canvas.draw(HOUSE)
        word = await canvas.prompt.inner_text()
        if not turn:
            await check_that_a_watcher_only_watches(screens, room, word)

        # The winner is never the next to draw, who must be passed the screen.
        await room.play_as(PLAYERS[turn - 1])
        await expect(room.log.locator(".private", has_text=f"Turn {turn + 1}")).to_have_count(0)
        await clock.advance(10 * (turn + 1))
        await expect(room.from_hat.get_by_alt_text("The drawing so far")).to_be_visible()
        await room.say(word)
        await expect(room.log.locator(".mine").last).to_contain_text("Right!")
        await clock.advance(LONGER_THAN_GRACE)
        await expect(room.from_hat.get_by_alt_text("The finished drawing")).to_have_count(turn + 1)

    await game.settle()
    podium = room.from_hat.filter(has=room.page.get_by_alt_text("podium"))
    for name in PLAYERS:
        await expect(podium).to_contain_text(re.compile(rf"{name}\D+[1-9]\d* points"))
    await expect(podium.get_by_role("button", name="Play again")).to_be_visible()
    await expect(room.from_hat.get_by_alt_text("animation")).to_be_visible()


async def check_that_a_watcher_only_watches(screens, room, word):
    link = await room.log.get_by_role("link", name="Watch live").get_attribute("href")
    watcher = await screens.canvas(link, **PHONE)
    await watcher.shows(ON_THE_ROOF, PEN_COLOURS[0])
    await expect(watcher.tools).to_be_hidden()
    assert not re.search(rf"\b{word}\b", await watcher.page.locator("body").inner_text())

    await watcher.drag([(50, 100), OFF_THE_HOUSE, (150, 100)], "touch")
    await room.canvas.draw([[(200, 950), (800, 950)]])
    await watcher.shows((500, 950), PEN_COLOURS[0])
    for canvas in (watcher, room.canvas):
        await canvas.shows(OFF_THE_HOUSE, None)
    await watcher.page.context.close()

from playwright.async_api import expect

from tests.platforms.web.browser.screens import PHONE
from tests.play.brushes import kana_lines


async def test_a_character_is_copied_from_beside_the_hat(screens):
    room = await screens.room(**PHONE)
    await room.say("/play kana")
    await room.press("Draw")
    canvas = room.canvas
    await expect(canvas.frame.get_by_role("img", name="The form to copy")).to_be_visible()
    kana = (await canvas.prompt.inner_text())[0]
    await canvas.draw([line.points[::4] for line in kana_lines(kana)])
    await expect(canvas.frame.locator("#hat")).to_have_attribute("data-mood", "delighted")

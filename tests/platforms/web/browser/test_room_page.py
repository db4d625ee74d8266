import re

from playwright.async_api import expect

from bot.game.chat import Ask, Attachment, AttachmentKind, Button, Press, Reply, Span
from bot.platforms.web import WebPlatform
from bot.platforms.web.room import wire
from bot.platforms.web.room.desk import PLACE
from tests.platforms.web import doodles
from tests.platforms.web.browser.screens import PHONE

HAND_OVER = """(bytes) => {
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(bytes)], "doodle.png", { type: "image/png" }));
    const event = %s;
    document.activeElement.dispatchEvent(event);
}"""
DROP = HAND_OVER % 'new DragEvent("drop", { dataTransfer: files, bubbles: true })'
PASTE = HAND_OVER % 'new ClipboardEvent("paste", { clipboardData: files, bubbles: true })'


def file(data):
    return {"name": "doodle.png", "mimeType": "image/png", "buffer": data}


async def choose(page, button, data):
    async with page.expect_file_chooser() as picker:
        await button.click()
    await (await picker.value).set_files(file(data))


async def test_commands_complete_and_buttons_answer(game, screens):
    room = await screens.room()
    keyboard, options = room.page.keyboard, room.page.get_by_role("option")
    await room.button("List the commands").click()
    await expect(options).to_have_count(len(game.commands))
    await keyboard.type("pl")
    await keyboard.press("Tab")
    await expect(options).to_have_text(["hat", "turns", "race", "breed", "kana", "story", "solo"])
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        await keyboard.press(key)
    await expect(room.box).to_have_value("/play race ")
    await keyboard.press("Enter")
    await expect(room.from_hat.last).to_contain_text("Race")

    await room.say("/nonsense")
    await expect(room.page.get_by_role("status")).to_contain_text("no such command")
    await expect(room.box).to_have_value("/nonsense")

    await room.say("/help")
    await room.log.get_by_role("button", name="/settings").click()
    await keyboard.press("Enter")
    settings = room.from_hat.last
    await settings.get_by_role("button", name="Rounds").press("Enter")
    await expect(settings.get_by_role("button", name="Back")).to_be_visible()
    await expect(settings.locator("button:focus")).to_have_count(1)


async def test_a_picture_arrives_by_picker_drop_or_paste(screens, requests, monkeypatch):
    picture = doodles.png(doodles.HOUSE)
    monkeypatch.setitem(wire.LIMITS, "uploadBytes", len(picture))
    room = await screens.room()
    page, picker = room.page, room.button("Choose a picture")
    await choose(page, picker, picture + b"!")
    await expect(page.get_by_role("status")).to_contain_text(wire.TOO_LARGE)

    for sent, script in enumerate((None, DROP, PASTE), 1):
        await (page.evaluate(script, list(picture)) if script else choose(page, picker, picture))
        await expect(room.button("Remove the file")).to_be_visible()
        await room.button("Send").click()
        await expect(room.from_hat.get_by_title("Enlarge")).to_have_count(sent)
    assert [await request.upload.read() for request in requests] == [picture] * 3
    await expect(room.from_hat.last).to_contain_text(re.compile("house", re.IGNORECASE))

    await room.from_hat.last.get_by_title("Enlarge").click()
    async with page.expect_download() as saving:
        await page.get_by_role("link", name="Save").click()
    assert (await (await saving.value).path()).stat().st_size > 1000


async def test_a_button_can_ask_for_text_or_a_picture_and_a_file_downloads(site, screens, requests):
    room = await screens.room(**PHONE)
    buttons = [[Button("Guess", "g", asks=Ask.TEXT), Button("Show", "s", asks=Ask.PICTURE)]]
    table = Attachment(b"a,b\n", "points.csv", kind=AttachmentKind.DOCUMENT)
    message_id = await site.platform.send(PLACE, Reply((Span("Round"),), table, buttons))
    await room.button("Guess").tap()
    await room.page.get_by_role("textbox", name="Guess").fill("cat")
    await room.page.keyboard.press("Enter")
    await expect(room.from_hat).to_have_count(2)
    await choose(room.page, room.button("Show"), b"picture")
    await expect(room.from_hat).to_have_count(3)
    assert requests[0].action == Press("g", message_id, "cat")
    assert await requests[1].upload.read() == b"picture"
    async with room.page.expect_download() as saving:
        await room.button("points.csv").tap()
    assert (await (await saving.value).path()).read_bytes() == table.data


async def test_the_next_player_finds_none_of_the_last_ones_secrets(screens):
    room = await screens.room()
    await room.add_players("Badger")
    await room.say("/play solo")
    await expect(room.canvas.tools).to_be_visible()
    word = await room.canvas.prompt.inner_text()
    await room.box.fill(word)
    await room.page.evaluate(PASTE, [0])

    await room.play_as("Badger")
    await expect(room.log.get_by_role("paragraph")).to_have_text(["/play solo"])
    await expect(room.page.locator("iframe")).to_have_count(0)
    await expect(room.box).to_have_value("")
    await expect(room.button("Remove the file")).to_be_hidden()
    await room.page.reload()
    await expect(room.box).to_have_attribute("placeholder", re.compile("Badger"))

    await room.play_as("Player 1")
    await room.log.get_by_role("link", name="Open the canvas").click()
    await expect(room.canvas.prompt).to_have_text(word)


async def test_hostile_names_are_text_and_leave_the_layout_alone(clock, screens):
    names = ["<img src=x onerror=alert(1)>", "``` @everyone a_b", "\u202eleft /help", "W" * 32]
    room = await screens.room(**PHONE)
    await room.add_players(*names)
    await room.say("/play turns")
    for name in names:
        await room.play_as(name)
        await room.press("Join")
        await room.say(name * 9)
        await expect(room.log.locator(".mine .text")).to_have_text(name * 9)
    await clock.advance(WebPlatform.frame_seconds)
    for name in names:
        await expect(room.from_hat.first.locator("bdi", has_text=name)).to_have_text(name)
    await expect(room.page.locator("img[src=x], bdi button")).to_have_count(0)
    overflows = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length"
    assert await room.page.locator("body, header, main, .bubble").evaluate_all(overflows) == 0


async def test_both_pages_come_back_after_a_restart_with_what_was_drawn(game, site, screens):
    room = await screens.room()
    await room.button("Open a canvas").click()
    await room.canvas.draw(doodles.HOUSE[:1])
    await site.platform.stop()
    await expect(room.page.get_by_role("status")).to_contain_text("Reconnecting")
    await room.canvas.draw(doodles.HOUSE[1:])
    await room.say("/top")
    await expect(room.box).to_have_value("/top")

    site.platform = WebPlatform(game, "127.0.0.1", site.platform.port)
    await site.platform.start()
    try:
        link = await room.panel.locator("iframe").get_attribute("src")
        stored = await site.open_canvas(link)
        await stored.until(lambda: len(stored.lines) == len(doodles.HOUSE))
        await expect(room.page.get_by_role("status")).not_to_contain_text("Reconnecting")
        await room.box.press("Enter")
        await expect(room.from_hat).to_have_count(1)
    finally:
        await site.platform.stop()


async def test_a_wrong_link_says_so(screens):
    for link in ("/#wrong", "/canvas#wrong"):
        page = await screens.open(link)
        await expect(page.locator(".farewell")).to_contain_text("link")

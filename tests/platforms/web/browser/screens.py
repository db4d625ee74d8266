"""The two pages in a real browser, used as a player uses them."""

import asyncio
from urllib.parse import urljoin

from playwright.async_api import expect

from bot.cards.drawing import CANVAS_SIDE
from tests.platforms.web.clients import PATIENCE_SECONDS

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


class Screens:
    def __init__(self, browser, site):
        self.errors = []
        """Uncaught exceptions and breaches of the content security policy."""
        self._browser = browser
        self._site = site

    async def open(self, link, **device):
        context = await self._browser.new_context(reduced_motion="reduce", **(device or DESKTOP))
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        page = await context.new_page()
        page.on("pageerror", self.errors.append)
        page.on("console", self._note_breach)
        await page.goto(urljoin(self._site.platform.room_link, link))
        return page

    async def room(self, **device):
        room = RoomPage(await self.open(self._site.platform.room_link, **device))
        await expect(room.page.get_by_role("button", pressed=True)).to_be_visible()
        return room

    async def canvas(self, link, **device):
        page = await self.open(link, **device)
        return CanvasPage(page, page)

    def _note_breach(self, message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            self.errors.append(message.text)


class RoomPage:
    def __init__(self, page):
        self.page = page
        self.box = page.get_by_role("combobox", name="Message")
        self.log = page.get_by_role("log")
        self.from_hat = self.log.locator(".from-hat")
        self.panel = page.locator("#panel")
        self.canvas = CanvasPage(page, self.panel.frame_locator("iframe"))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def say(self, text):
        await self.box.fill(text)
        await self.box.press("Enter")
        await self.answered()

    async def press(self, label):
        await self.log.get_by_role("button", name=label).last.click()
        await self.answered()

    async def answered(self):
        await expect(self.page.locator("#thinking")).to_have_attribute("hidden", "")

    async def add_players(self, *names):
        await self.button("Players").click()
        for name in names:
            await self.page.get_by_label("New player’s name").fill(name)
            await self.button("Add").click()
            await expect(self.page.get_by_label(f"Name of {name}", exact=True)).to_be_visible()
        await self.page.keyboard.press("Escape")

    async def play_as(self, name):
        seat = self.page.get_by_role("navigation").get_by_label(f"Play as {name}", exact=True)
        await seat.click()
        await expect(seat).to_have_attribute("aria-pressed", "true")


class CanvasPage:
    def __init__(self, page, frame):
        self.page = page
        self.frame = frame
        self.paper = frame.locator("#paper")
        self.prompt = frame.locator("#prompt")
        self.hat_says = frame.locator("#hat-says")
        self.tools = frame.locator("#tools")
        self.actions = frame.locator("#actions")

    def button(self, name):
        return self.frame.get_by_role("button", name=name)

    async def on_screen(self, stroke):
        await expect(self.paper).to_be_visible()
        box = await self.paper.bounding_box()
        scale = box["width"] / CANVAS_SIDE
        return [{"x": box["x"] + x * scale, "y": box["y"] + y * scale} for x, y in stroke]

    async def drag(self, stroke, pointer="mouse"):
        """Go through the browser's own input handling, as a mouse, a `pen` or a `touch`."""
        first, *rest = points = await self.on_screen(stroke)
        if pointer == "touch":
            method = "Input.dispatchTouchEvent"
            events = [
                {"type": "touchStart", "touchPoints": [first]},
                *({"type": "touchMove", "touchPoints": [point]} for point in rest),
                {"type": "touchEnd", "touchPoints": []},
            ]
        else:
            method = "Input.dispatchMouseEvent"
            held = {"button": "left", "buttons": 1, "clickCount": 1, "pointerType": pointer}
            events = [
                {"type": "mousePressed", **first, **held},
                *({"type": "mouseMoved", **point, **held} for point in rest),
                {"type": "mouseReleased", **points[-1], **held, "buttons": 0},
            ]
        devtools = await self.page.context.new_cdp_session(self.page)
        for event in events:
            await devtools.send(method, event)
        await devtools.detach()

    async def draw(self, strokes, pointer="mouse"):
        await expect(self.tools).to_be_visible()
        for stroke in strokes:
            await self.drag(stroke, pointer)

    async def shows(self, point, colour):
        """Wait until the paper is painted so at a point. None is no ink."""
        script = """async (paper, [point, side, wanted]) => {
            for (;;) {
                const [x, y] = point.map((each) => each * paper.width / side);
                const [r, g, b, alpha] = paper.getContext("2d").getImageData(x, y, 1, 1).data;
                const hex = "#" + (r << 16 | g << 8 | b).toString(16).padStart(6, "0");
                if ((alpha ? hex : null) === wanted) return;
                await new Promise((wake) => setTimeout(wake, 50));
            }
        }"""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.paper.evaluate(script, [point, CANVAS_SIDE, colour])

"""What the two pages do over the wire, without a browser."""

import asyncio
import json
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp

from bot.platforms.web import WebPlatform

PATIENCE_SECONDS = 60


class Site:
    """A started platform, and the way to reach it."""

    def __init__(self, platform, http):
        self.platform = platform
        self.http = http
        self.secret = urlsplit(platform.room_link).fragment
        self.clients = []

    async def enter_room(self, player="", secret=None):
        client = RoomClient(self)
        await client.open("/room/socket", credential=secret or self.secret, player=player)
        return client

    async def open_canvas(self, link):
        client = CanvasClient(self)
        await client.open("/canvas/socket", credential=urlsplit(link).fragment)
        return client


@asynccontextmanager
async def open_site(game):
    platform = WebPlatform(game, "127.0.0.1", 0)
    await platform.start()
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        f"http://127.0.0.1:{platform.port}", connector=connector
    ) as http:
        site = Site(platform, http)
        try:
            yield site
        finally:
            await platform.stop()
            await asyncio.gather(*(client.close() for client in site.clients))


class Client:
    def __init__(self, site):
        self.site = site
        self.events = []
        self.closed = False
        self._changed = asyncio.Condition()

    async def open(self, path, **hello):
        await self.connect(path, **hello)
        await self.until(lambda: self.closed or self.of_type("welcome", "ink"))

    async def connect(self, path, **hello):
        self.socket = await self.site.http.ws_connect(path)
        self._reader = asyncio.create_task(self._read())
        self.site.clients.append(self)
        await self.socket.send_json(hello)

    async def close(self):
        await self.socket.close()
        await self._reader

    def of_type(self, *types):
        return [event for event in self.events if event["type"] in types]

    def sentences(self, kind):
        return [event["text"] for event in self.of_type(kind)]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS), self._changed:
            await self._changed.wait_for(condition)

    async def ask(self, message, *answers):
        """Send a message, and wait for one of these types of event, or for the socket to close."""
        before = len(self.of_type(*answers))
        await self.socket.send_json(message)
        await self.until(lambda: self.closed or len(self.of_type(*answers)) > before)

    async def catch_up(self):
        await self.ask({"type": "ping"}, "pong")

    async def _read(self):
        async for frame in self.socket:
            event = json.loads(frame.data)
            await self._apply(event)
            self.events.append(event)
            await self._notify()
        self.closed = True
        await self._notify()

    async def _notify(self):
        async with self._changed:
            self._changed.notify_all()


class RoomClient(Client):
    def __init__(self, site):
        super().__init__(site)
        self.player = None
        self.players = []
        self.messages = {}
        self.attachments = {}
        self.headers = {"Authorization": f"Bearer {site.secret}"}

    async def request(self, **message):
        await self.ask(message, "done", "refused")

    async def say(self, text):
        await self.request(type="say", text=text)

    async def upload(self, file, **action):
        """Return the status and the sentence that came with it."""
        heading = json.dumps({"upload": "file", "action": action or {"type": "say", "text": ""}})
        async with self.site.http.post(
            f"/room/players/{self.player}/uploads",
            data=aiohttp.BytesPayload(heading.encode() + b"\n" + file),
            headers=self.headers,
        ) as response:
            result = response.status, await response.text()
        await self.catch_up()
        return result

    async def fetch(self, message_id):
        path = f"/room/players/{self.player}/attachments/{message_id}"
        async with self.site.http.get(path, headers=self.headers) as response:
            return await response.read() if response.ok else None

    async def _apply(self, event):
        self.player = event.get("you", self.player)
        self.players = event.get("players", self.players)
        if event["type"] == "delete":
            del self.messages[event["id"]]
        for message in [event["message"]] if "message" in event else event.get("messages", []):
            picture = await self.fetch(message["id"]) if message["attachment"] else None
            self.attachments[message["id"]] = picture
            self.messages[message["id"]] = message


class CanvasClient(Client):
    def __init__(self, site):
        super().__init__(site)
        self.lines = []
        self.revision = None

    @property
    def view(self):
        return self.of_type("view")[-1]

    async def draw(self, *add, keep=None):
        keep = len(self.lines) if keep is None else keep
        self.lines = [*self.lines[:keep], *add]
        await self.ask(
            {"type": "draw", "revision": self.revision, "keep": keep, "add": add}, "drawn"
        )

    async def act(self, action_id):
        await self.ask({"type": "act", "sheet": self.view["sheet"], "id": action_id}, "acted")

    async def _apply(self, event):
        if event["type"] == "ink":
            self.revision = event["revision"]
            self.lines = [*self.lines[: event["keep"]], *event["add"]]


def text_of(message):
    return "".join(span["text"] for span in message["text"])


def buttons_of(message):
    return [button for row in message["buttons"] for button in row]

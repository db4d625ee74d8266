"""A Bot API server on loopback, for the unmodified python-telegram-bot."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from tests.platforms.telegram.standin import spec
from tests.platforms.telegram.standin.chats import HAT, without
from tests.platforms.telegram.standin.flood import Timeline
from tests.platforms.telegram.standin.methods import MEDIA, MEGABYTE, Methods
from tests.platforms.telegram.standin.refusal import Refusal
from tests.platforms.telegram.standin.world import World
from tests.platforms.waiting import until

TOKEN = f"{HAT['id']}:made-up-for-the-stand-in-0123456789"
STRINGS = ("text", "caption", "parse_mode", "url", "file_id", "callback_query_id", "secret_token")


class StandIn(World):
    def __init__(self, clock, privacy):
        super().__init__(Timeline(clock), privacy)
        self.methods = Methods(self)
        self.url = ""
        self.calls = []
        """The name of each method called, polls apart."""
        self.mishaps = {}
        """For a method, the refusals that its next calls get."""
        self.quick_start = True
        """Cut short the brief poll with which the hat listens for a rival."""
        self._poll = None

    async def until_fetched(self):
        """Wait until the hat has confirmed every update, and so has queued its work."""
        await until(lambda: not self.updates)

    async def call(self, request):
        method = request.match_info["method"]
        try:
            if request.match_info["token"] != TOKEN:
                raise Refusal("Unauthorized", 401)
            call = await read_form(request)
            faults = spec.request_faults(method, without(call, "attached", "file_names"))
            self.refusals += faults
            if self.mishaps.get(method):
                raise self.mishaps[method].pop(0)
            if method == "getUpdates":
                result = await self._get_updates(call)
            else:
                self.calls.append(method)
                result = getattr(self.methods, re.sub("([A-Z])", r"_\1", method).lower())(call)
        except Refusal as refusal:
            self.refusals.append(f"{method}: {refusal.description}")
            return web.json_response(refusal.body(), status=refusal.status)
        except Exception as error:
            self.refusals.append(f"{method}: the stand-in could not answer: {error!r}")
            raise
        return web.json_response({"ok": True, "result": result})

    async def download(self, request):
        data = self.files.get(request.match_info["path"])
        if request.match_info["token"] != TOKEN or data is None or self.mishaps.get("download"):
            raise web.HTTPNotFound(text=f"Nothing at {request.path}")
        return web.Response(body=data)

    async def _get_updates(self, call):
        if self.methods.webhook:
            raise Refusal("can't use getUpdates method while webhook is active", 409)
        self._poll = call
        self.news.set()
        await asyncio.sleep(0)
        brief = self.quick_start and call["timeout"] <= 1
        with suppress(TimeoutError):
            async with asyncio.timeout(0 if brief else call["timeout"]):
                while self._poll is call and not self._unconfirmed(call):
                    self.news.clear()
                    await self.news.wait()
        if self._poll is not call:
            raise Refusal("terminated by other getUpdates request", 409)
        return self._unconfirmed(call)[:100]

    def _unconfirmed(self, call):
        self.updates = [
            update
            for update in self.updates
            if update["update_id"] >= call.get("offset", 0)
            and update.keys() & call["allowed_updates"]
        ]
        return self.updates


async def read_form(request):
    call = {}
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            call.setdefault("file_names", []).append(value.filename)
            with value.file:
                (call if name in MEDIA else call.setdefault("attached", {}))[name] = (
                    value.file.read()
                )
        else:
            call[name] = value if name in STRINGS else json.loads(value)
    return call


@asynccontextmanager
async def serve(clock, *, privacy=True):
    telegram = StandIn(clock, privacy)
    app = web.Application(client_max_size=50 * MEGABYTE)
    app.router.add_post("/bot{token}/{method}", telegram.call)
    app.router.add_get("/file/bot{token}/{path}", telegram.download)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    telegram.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield telegram
    finally:
        await runner.cleanup()

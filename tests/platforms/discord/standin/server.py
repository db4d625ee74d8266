"""A stand-in Discord on loopback, at which the unmodified discord.py is pointed."""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import partial
from unittest.mock import patch

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

from tests.platforms.discord.standin import spec
from tests.platforms.discord.standin.api import Api
from tests.platforms.discord.standin.gateway import Gateway
from tests.platforms.discord.standin.limits import Rates
from tests.platforms.discord.standin.world import TOKEN, Refusal, World


class StandIn:
    def __init__(self, clock):
        self.clock = clock
        self.world = World()
        self.gateway = Gateway(self.world)
        self.api = Api(self.world, self.gateway)
        self.refusals = []
        self.downloads = []
        self.refuse_next = {}
        """A refusal for the next request with this method."""
        self.hold = {}
        """An event that requests with this method wait for."""
        self.holding = asyncio.Event()
        self.answers_to_lose = 0
        """So many requests take effect, and then lose their connection."""
        self.rates = Rates(clock)
        self.traffic = []
        """The time, the kind and the text of each request that a channel took."""

    def application(self):
        app = web.Application(client_max_size=25 * 1024 * 1024)
        app.router.add_get("/{door:gateway|resume}", self.gateway.serve)
        app.router.add_get("/cdn/{name:.+}", self._download)
        for method, path, operation, bucket in self.api.routes():
            handler = partial(self._serve, path, operation, bucket)
            app.router.add_route(method, f"/api/v10{path}", handler)
        app.router.add_route("*", "/{rest:.*}", partial(self._serve, "", _unknown, None))
        return app

    async def _download(self, request):
        name = request.match_info["name"]
        self.downloads.append(name)
        if name not in self.world.files:
            raise web.HTTPNotFound
        return web.Response(body=self.world.files[name])

    async def _serve(self, path, operation, bucket, request):
        body, files = await _read(request)
        if release := self.hold.get(request.method):
            self.holding.set()
            await release.wait()
        headers = {}
        try:
            if refusal := self.refuse_next.pop(request.method, None):
                raise refusal
            if "token}" not in path and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401, 0, "401: Unauthorized")
            if bucket:
                self.rates.spend("global", None)
                headers = self.rates.spend(bucket, request.match_info["channel_id"])
            if problem := spec.violation(request.method, path, body):
                raise Refusal(400, 50035, f"Invalid Form Body: {problem}")
            result = operation(body=body, files=files, **request.match_info)
        except Refusal as refusal:
            self.refusals.append(f"{refusal.status} {request.method} {request.path} {refusal.body}")
            return _json(refusal.body, refusal.status, headers)
        if bucket:
            self.traffic.append((self.rates.now(), bucket, (body or {}).get("content", "")))
        if self.answers_to_lose:
            self.answers_to_lose -= 1
            request.transport.abort()
        return (
            web.Response(status=204, headers=headers)
            if result is None
            else _json(result, 200, headers)
        )


@asynccontextmanager
async def running_discord(clock):
    spec.load()
    standin = StandIn(clock)
    async with TestServer(standin.application(), host="127.0.0.1") as server:
        address = standin.world.address = f"http://127.0.0.1:{server.port}"
        gateway = URL(f"ws://127.0.0.1:{server.port}/gateway")
        with (
            patch.object(discord.http.Route, "BASE", f"{address}/api/v10"),
            patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
            patch.object(discord.Asset, "BASE", f"{address}/cdn"),
        ):
            yield standin


async def _read(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else None), []
    parts = {part.name: bytes(await part.read()) async for part in await request.multipart()}
    return json.loads(parts.pop("payload_json")), list(parts.values())


def _json(value, status, headers):
    # discord.py wants this type with no charset, and retries a 429 only if it came by a proxy.
    headers = headers | {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(value).encode(), status=status, headers=headers)


def _unknown(**_):
    raise Refusal(404, 0, "404: Not Found")

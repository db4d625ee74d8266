"""Discord's gateway: the handshake, heartbeats, resuming and events."""

import asyncio

from aiohttp import web

from tests.platforms.discord.standin.world import APPLICATION, GUILD, TOKEN

MESSAGE_CONTENT = 1 << 15
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, world):
        self._world = world
        self._socket = None
        self._sequence = 0
        self.content_allowed = True
        self.refuse_with = None
        """A close code with which to answer the next IDENTIFY."""
        self.intents = 0
        self.connections = 0
        self.sessions = 0
        self.heartbeats = 0
        self.can_resume = True
        self.resumed = asyncio.Event()

    @property
    def shows_content(self):
        return bool(self.intents & MESSAGE_CONTENT)

    async def serve(self, request):
        if request.path == "/resume" and not self.can_resume:
            raise web.HTTPServiceUnavailable
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.connections += 1
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            message = frame.json()
            if message["op"] == HEARTBEAT:
                self.heartbeats += 1
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif message["op"] == IDENTIFY:
                await self._identify(message["d"])
            elif message["op"] == RESUME:
                await self.dispatch("RESUMED", {})
                self.resumed.set()
        return socket

    async def dispatch(self, event, data):
        self._sequence += 1
        await self._socket.send_json({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def ask_for_heartbeat(self):
        await self._socket.send_json({"op": HEARTBEAT, "d": None})

    async def hang_up(self, code):
        await self._socket.close(code=code)

    async def _identify(self, identity):
        self.intents = identity["intents"]
        if identity["token"] != TOKEN:
            return await self.hang_up(4004)
        if self.shows_content and not self.content_allowed:
            return await self.hang_up(4014)
        if self.refuse_with:
            return await self.hang_up(self.refuse_with)
        self.sessions += 1
        ready = {
            "user": self._world.hat.payload(),
            "guilds": [{"id": GUILD, "unavailable": True}],
            "session_id": "session",
            "resume_gateway_url": self._world.address.replace("http", "ws") + "/resume",
            "application": {"id": APPLICATION, "flags": 0},
        }
        await self.dispatch("READY", ready)
        return await self.dispatch("GUILD_CREATE", self._world.guild_payload())

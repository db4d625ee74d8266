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
        self.shards = {}
        """For a hat with several, the socket of each."""
        self._shard_count = 1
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
                await self._identify(message["d"], socket)
            elif message["op"] == RESUME:
                await self.dispatch("RESUMED", {})
                self.resumed.set()
        return socket

    async def dispatch(self, event, data, socket=None):
        self._sequence += 1
        socket = socket or self.shards.get(self._shard_of(data.get("guild_id", 0)), self._socket)
        await socket.send_json({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def ask_for_heartbeat(self):
        await self._socket.send_json({"op": HEARTBEAT, "d": None})

    async def hang_up(self, code):
        await self._socket.close(code=code)

    def _shard_of(self, guild):
        return (int(guild) >> 22) % self._shard_count

    async def _identify(self, identity, socket):
        self.intents = identity["intents"]
        if identity["token"] != TOKEN:
            return await self.hang_up(4004)
        if self.shows_content and not self.content_allowed:
            return await self.hang_up(4014)
        if self.refuse_with:
            return await self.hang_up(self.refuse_with)
        self.sessions += 1
        shard, self._shard_count = identity.get("shard", (0, 1))
        if self._shard_count > 1:
            self.shards[shard] = socket
        guilds = [{"id": GUILD, "unavailable": True}] if shard == self._shard_of(GUILD) else []
        ready = {
            "user": self._world.hat.payload(),
            "guilds": guilds,
            "session_id": "session",
            "resume_gateway_url": self._world.address.replace("http", "ws") + "/resume",
            "application": {"id": APPLICATION, "flags": 0},
        }
        await self.dispatch("READY", ready, socket)
        if guilds:
            await self.dispatch("GUILD_CREATE", self._world.guild_payload(), socket)
        return None

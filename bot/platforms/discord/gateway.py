"""The connection to Discord, and what to tell the operator when there is none."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.platforms.discord.failures import NETWORK_ERRORS
from bot.platforms.errors import StartupError

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
START_SECONDS = 30
REQUEST_SECONDS = 30
RESUME_SECONDS = 120.0
SESSION_SECONDS = 120.0
"""The least time between new sessions, on average, of which a bot's shards share 1,000 a day."""
BAD_TOKEN = 4004
SHARDING_REQUIRED = 4011


class Gateway(discord.Client):
    """A client that caches no message and no member."""

    def __init__(self, shard: int | None = None, shards: int | None = None) -> None:
        # Below this level, discord.py logs whole messages and the tokens of interactions.
        logging.getLogger("discord").setLevel(logging.WARNING)
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        self._wanted = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
        super().__init__(
            intents=self._wanted,
            shard_id=shard,
            shard_count=shards,
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self._identified = asyncio.Event()
        self._next_session_at = -math.inf
        self._connection_task: asyncio.Task[None] | None = None
        self._resuming: asyncio.Timeout | None = None

    async def setup_hook(self) -> None:
        """Ask for Message Content only if it is allowed, which the login has just told us."""
        flags = self.application_flags
        allowed = flags.gateway_message_content or flags.gateway_message_content_limited
        self._wanted.message_content = allowed

    async def on_connect(self) -> None:
        self._identified.set()
        pause = SESSION_SECONDS * (self.shard_count or 1)
        self._next_session_at = asyncio.get_running_loop().time() + pause
        await self.on_resumed()

    async def on_resumed(self) -> None:
        if self._resuming and not self._resuming.expired():
            self._resuming.reschedule(None)

    async def on_disconnect(self) -> None:
        if self._resuming and self._resuming.when() is None:
            self._resuming.reschedule(asyncio.get_running_loop().time() + RESUME_SECONDS)

    async def log_in(self, token: str) -> discord.AppInfo:
        async with self._starting():
            await self.login(token)
        # discord.py has no setting for this, and lets a dead request block its channel for minutes.
        session = self.http._HTTPClient__session  # type: ignore[attr-defined]
        session._timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS)
        assert self.application
        return self.application

    async def go_online(self) -> None:
        """Return once Discord has accepted the hat. From then on, reconnect when that can help."""
        self._connection_task = connection = asyncio.create_task(self._stay_connected())
        identified = asyncio.create_task(self._identified.wait())
        async with self._starting():
            try:
                await asyncio.wait([connection, identified], return_when=asyncio.FIRST_COMPLETED)
            finally:
                identified.cancel()
            if connection.done():
                error = connection.exception()
                # After a first attempt that never connected, discord.py trips over its own state.
                raise error if isinstance(error, discord.DiscordException) else ConnectionError()
        connection.add_done_callback(_report_loss)

    async def close(self) -> None:
        await super().close()
        # A fatal close code makes the connection's own task call this.
        if (task := self._connection_task) and task is not asyncio.current_task():
            task.cancel()
            await asyncio.wait([task])

    async def _stay_connected(self) -> None:
        """discord.py tries a dead resume address for ever, and quits at an event it can't read."""
        now = asyncio.get_running_loop().time
        while True:
            began = now()
            try:
                async with asyncio.timeout(None) as self._resuming:
                    return await self.connect()
            except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired):
                raise
            except Exception as error:
                if not self._identified.is_set():
                    raise
                log.warning("Lost Discord (%s), and will connect afresh.", type(error).__name__)
            finally:
                self._resuming = None
            await self.ws.close(code=1000)
            await asyncio.sleep(max(began + RESUME_SECONDS, self._next_session_at) - now())

    @asynccontextmanager
    async def _starting(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(START_SECONDS):
                yield
        except (discord.DiscordException, *NETWORK_ERRORS) as error:
            await self.close()
            raise StartupError(_advice(error)) from None


def _report_loss(connection: asyncio.Task[None]) -> None:
    if not connection.cancelled() and (error := connection.exception()):
        log.error("The hat has left Discord. %s", _advice(error))


def _advice(error: BaseException) -> str:
    code = error.code if isinstance(error, discord.ConnectionClosed) else None
    if isinstance(error, discord.LoginFailure) or code == BAD_TOKEN:
        return f"Discord refused DISCORD_TOKEN: copy a new one from the Bot page at {PORTAL}"
    if isinstance(error, discord.PrivilegedIntentsRequired):
        return (
            "Discord refused the Message Content intent: check its switch on the Bot page at "
            f"{PORTAL}, then start again."
        )
    if code == SHARDING_REQUIRED:
        return "Discord allows one connection 2,500 servers: raise DOODLEHAT_DISCORD_SHARDS."
    if code:
        return f"Discord hung up with code {code}: update Doodlehat, then start again."
    return "Discord could not be reached: check this machine's connection, then start again."

"""A public address for the canvas from a Cloudflare quick tunnel, our own or one run apart."""

import asyncio
import logging
import re
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from contextlib import suppress

import aiohttp

from bot.game.services import Services
from bot.platforms.errors import StartupError
from bot.platforms.web.checkup import own_address

logger = logging.getLogger(__name__)

# Its error messages name api.trycloudflare.com, which is no tunnel.
_ADDRESS = re.compile(rb"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_OPENING_SECONDS = 30
_RETRY_SECONDS = 15


class Tunnel:
    def __init__(self, services: Services, host: str, port: int) -> None:
        self._services = services
        self._own_address = services.public_url
        self._target = own_address(host, port)
        self._child: Process | None = None

    async def open(self) -> None:
        command = ("cloudflared", "tunnel", "--no-autoupdate", "--url", self._target)
        try:
            self._child = await asyncio.create_subprocess_exec(
                *command, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
            )
        except OSError:
            raise StartupError(
                "--share needs Cloudflare's cloudflared program: install it, or set "
                "DOODLEHAT_PUBLIC_URL instead."
            ) from None
        assert self._child.stdout
        with suppress(TimeoutError):
            async with asyncio.timeout(_OPENING_SECONDS):
                async for line in self._child.stdout:
                    if found := _ADDRESS.search(line):
                        self._services.public_url = found[0].decode()
                        return
                # Killing a child that has just ended would reap it behind asyncio's back.
                await self._child.wait()
        await self.close()
        raise StartupError(
            f"cloudflared gave no public address: run `{' '.join(command)}` to see why."
        )

    async def keep_open(self, retry_seconds: float = _RETRY_SECONDS) -> None:
        """While the tunnel is down, players send pictures, and get no link that leads nowhere."""
        while True:
            if self._child and self._child.stdout:
                # Unread, its log would fill the pipe and stall it.
                while await self._child.stdout.read(4096):
                    pass
                await self._child.wait()
                await self.close()
                logger.warning("cloudflared has stopped, so players send pictures for now.")
            await asyncio.sleep(retry_seconds)
            try:
                await self.open()
                logger.info("The canvas is public again, at %s", self._services.public_url)
            except StartupError as error:
                logger.warning("%s", error)

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            self._services.public_url = self._own_address
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()


async def follow_tunnel(services: Services, status: str, seconds: float = _RETRY_SECONDS) -> None:
    """Keep asking a cloudflared's metrics server for its address, which each restart changes."""
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_RETRY_SECONDS)) as http:
        while True:
            address = await _ask_for_address(http, status)
            if address != services.public_url:
                services.public_url = address
                if address:
                    logger.info("The canvas is public at %s", address)
                else:
                    logger.warning("The tunnel is down, so players send pictures for now.")
            await asyncio.sleep(seconds)


async def _ask_for_address(http: aiohttp.ClientSession, status: str) -> str | None:
    with suppress(aiohttp.ClientError, OSError, KeyError, TypeError, ValueError):
        async with http.get(f"{status}/quicktunnel") as response:
            address = f"https://{(await response.json(content_type=None))['hostname']}"
        if _ADDRESS.fullmatch(address.encode()):
            return address
    return None

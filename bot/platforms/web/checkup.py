"""Checks that the room is open, and that the public address leads to the canvas."""

import aiohttp
from yarl import URL

from bot.platforms.findings import Finding, Grade

UNREADY = "The hat is starting, stopping, or cut off from its database. Try again."

_PATIENCE = aiohttp.ClientTimeout(total=10)
_FAILURES = (aiohttp.ClientError, OSError, ValueError)
_NO_ADDRESS = (
    "DOODLEHAT_PUBLIC_URL isn't set. Unless you start with --share, players on Discord and "
    "Telegram send pictures instead of drawing on the canvas."
)


def own_address(host: str, port: int) -> str:
    """Where this machine reaches a server that listens on that host."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(URL.build(scheme="http", host=host, port=port))


async def check(host: str, port: int, public_url: str | None) -> list[Finding]:
    async with aiohttp.ClientSession(timeout=_PATIENCE) as http:
        room = await _check_room(http, host, port)
        if not public_url:
            return [room, Finding(Grade.NOTE, _NO_ADDRESS)]
        return [room, await _check_public(http, public_url, running=room.grade is Grade.OK)]


async def _check_room(http: aiohttp.ClientSession, host: str, port: int) -> Finding:
    if not port:
        return Finding(Grade.NOTE, "DOODLEHAT_PORT is 0, so a running game can't be looked for.")
    try:
        address = own_address(host, port)
        health = await _health(http, address)
        if health == b"ok":
            return Finding(Grade.OK, f"The game is running at {address}")
        if health == UNREADY.encode():
            return Finding(Grade.NOTE, UNREADY)
    except (aiohttp.ClientConnectorDNSError, ValueError):
        return Finding(Grade.FIX, f"This machine cannot listen on {host}: correct DOODLEHAT_HOST.")
    except aiohttp.ClientConnectorError:
        return Finding(Grade.NOTE, f"The game isn't running at {address}: `doodlehat` starts it.")
    except _FAILURES:
        pass
    return Finding(Grade.FIX, f"Another program holds port {port}: stop it, or set DOODLEHAT_PORT.")


async def _check_public(http: aiohttp.ClientSession, address: str, *, running: bool) -> Finding:
    try:
        reached = await _health(http, address) == b"ok"
    except aiohttp.ClientSSLError:
        return Finding(Grade.FIX, f"{address} has no valid certificate: give your proxy one.")
    except _FAILURES:
        reached = False
    if not reached and not running:
        return Finding(
            Grade.NOTE, f"Start the game, then check again whether {address} reaches it."
        )
    if not reached:
        advice = "point your proxy or tunnel at the game's port, or correct DOODLEHAT_PUBLIC_URL."
        return Finding(Grade.FIX, f"From here, {address} doesn't reach the game: {advice}")
    try:
        async with http.ws_connect(f"{address}/canvas/socket"):
            return Finding(Grade.OK, f"{address} reaches the canvas from here.")
    except _FAILURES:
        return Finding(Grade.FIX, f"{address} lets no WebSocket through: allow them in your proxy.")


async def _health(http: aiohttp.ClientSession, address: str) -> bytes:
    async with http.get(f"{address}/healthz") as response:
        return await response.content.read(100)

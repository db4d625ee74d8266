"""The real `doodlehat` command in a process of its own, which can reach only loopback."""

import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp

from tests.platforms.seen import Seen
from tests.platforms.web.clients import Site, text_of

PATIENCE_SECONDS = 180
ROOT = Path(__file__).parents[2]


def environment(home, **settings):
    """The developer's own tokens and settings are left out."""
    ours = ("DOODLEHAT_", "DISCORD_", "TELEGRAM_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    plain = {"HF_HUB_OFFLINE": "1", "NO_PROXY": "*", "PYTHONPATH": str(ROOT), "COLUMNS": "200"}
    no_hands = {"DOODLEHAT_HANDS_URL": (ROOT / "no-hand-models").as_uri(), "PIP_NO_INDEX": "1"}
    own = {"DOODLEHAT_HOME": home, "DOODLEHAT_PORT": 0} | settings
    return inherited | plain | no_hands | {name: str(value) for name, value in own.items()}


class Doodlehat:
    def __init__(self, process):
        self.process = process
        self.out = self.err = ""
        self._changed = asyncio.Event()
        self._reading = asyncio.gather(self._read("out"), self._read("err"))
        self._reading.add_done_callback(lambda _: self._changed.set())

    @classmethod
    async def start(cls, *arguments, cwd, env, first=""):
        """`first` is Python to run before the command, in its process."""
        program = f"{first}\nfrom bot.cli import main\nmain()"
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", program, *map(str, arguments)),
            cwd=cwd,
            env=env,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
            start_new_session=True,
        )
        return cls(process)

    async def says(self, pattern):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := re.search(pattern, self.out + self.err)):
                assert not self._reading.done(), f"It ended without {pattern!r}:\n{self.err}"
                self._changed.clear()
                await self._changed.wait()
        return found[0]

    async def ready(self):
        """Return the room's link."""
        return await self.says(r"http://localhost:\d+/#\w+(?=\n)")

    async def health(self):
        address = (await self.ready()).partition("#")[0].replace("localhost", "127.0.0.1")
        async with aiohttp.request("GET", f"{address}healthz") as response:
            return response.status

    async def ended(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.shield(self._reading)
            return await self.process.wait()

    async def stop(self):
        self.process.terminate()
        return await self.ended()

    async def complaint(self):
        """The one sentence with which it gives up."""
        assert await self.ended() == 1
        [sentence] = self.err.splitlines()
        assert not self.out
        return sentence

    def signal_group(self, number):
        """As a terminal does, to the command and to all that it has started."""
        os.killpg(self.process.pid, number)

    async def clear_away(self):
        with suppress(ProcessLookupError):
            self.signal_group(signal.SIGKILL)
        await self.ended()

    async def _read(self, name):
        async for line in getattr(self.process, f"std{name}"):
            setattr(self, name, getattr(self, name) + line.decode())
            self._changed.set()


@asynccontextmanager
async def in_room(link):
    """The room's owner, as their browser would join."""
    address = f"http://127.0.0.1:{urlsplit(link).port}"
    async with aiohttp.ClientSession(address) as http:
        client = await Site(SimpleNamespace(room_link=link), http).enter_room()
        yield client
        await client.close()


async def answer(client, text="", picture=None):
    """Send something to the room, and return the hat's next message."""

    def hats():
        return [message for message in client.messages.values() if message["author"] is None]

    before = len(hats())
    await (client.upload(picture, type="say", text=text) if picture else client.say(text))
    await client.until(lambda: len(hats()) > before)
    message = hats()[-1]
    return Seen(message["id"], text_of(message), picture=client.attachments[message["id"]])


def discord_at(standin):
    """Python that points discord.py at the stand-in, for which it has no setting."""
    address = standin.world.address
    return f"""
import discord, yarl
discord.http.Route.BASE = "{address}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws{address[4:]}/gateway")
"""

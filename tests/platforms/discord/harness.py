"""The real platform, started against the stand-in."""

import asyncio
from contextlib import asynccontextmanager

from bot.game.chat import Place
from bot.platforms.discord import DiscordPlatform
from tests.platforms.discord.standin.app import App
from tests.platforms.discord.standin.reader import read
from tests.platforms.discord.standin.world import GENERAL, GUILD, HAT, THREAD, TOKEN
from tests.platforms.waiting import until

CHANNEL = Place("discord", GUILD, GENERAL)
IN_THREAD = Place("discord", GUILD, THREAD)
MENTION = f"<@{HAT}>"
PATIENCE = 30


class Server:
    """A Discord server that the hat has joined."""

    def __init__(self, standin, game, platform, lines):
        self.standin, self.game, self.platform, self.lines = standin, game, platform, lines
        self.world = standin.world

    def join(self, name, **traits):
        return App(self.standin, self.world.add_user(name, **traits), self.deliver)

    def posts(self, channel=GENERAL):
        """What the hat has put before everyone in a channel."""
        return [m for m in self._standing() if m.channel == channel and not m.only_for]

    def whispers(self, app):
        user = app.user
        return [m for m in self._standing() if m.only_for is user or m.channel == user.direct]

    def texts(self, messages):
        names = {user.id: user.name for user in self.world.users}
        return [read(message.content, names).text for message in messages]

    async def deliver(self, event, payload):
        name = event.removesuffix("_CREATE").lower()
        arrived = self.platform.shards[0].client.wait_for(
            name, check=lambda each: str(each.id) == payload["id"], timeout=PATIENCE
        )
        await self.standin.gateway.dispatch(event, payload)
        await arrived
        # discord.py wakes its waiters just before it starts the event's own task.
        await asyncio.sleep(0)
        await self.settle()

    async def settle(self):
        await self.platform.shards[0].inbox.settle()
        await self.game.settle()

    def _standing(self):
        return [m for m in self.world.messages.values() if m.author.id == HAT and not m.deleted]


@asynccontextmanager
async def open_server(standin, game):
    platform = DiscordPlatform(game, TOKEN)
    lines = await platform.start()
    try:
        await until(lambda: platform.shards[0].client.get_channel(int(GENERAL)))
        yield Server(standin, game, platform, lines)
    finally:
        await platform.stop()

"""Two workers with a shard each. The server is on the second, and direct messages on the first."""

import time
from types import SimpleNamespace

import pytest

from tests.cli.process import discord_at
from tests.platforms.discord.harness import Server
from tests.platforms.discord.standin.server import running_discord
from tests.platforms.discord.standin.world import TOKEN
from tests.platforms.discord.table import Table
from tests.platforms.waiting import until
from tests.play.pens import picture_of
from tests.workers.sights import offers, saying


class Remote(Server):
    """The hat is in other processes, so what it has done shows only at the stand-in."""

    async def deliver(self, event, payload):
        await self.standin.gateway.dispatch(event, payload)
        if interaction := self.standin.api.interactions.get(payload.get("token")):
            await until(lambda: interaction.response)


@pytest.fixture
async def discord(fleet):
    async with running_discord(time.time) as standin:
        yield standin
        # It would wait for their sockets to close.
        for worker in fleet.workers:
            await worker.kill()


async def test_workers_share_out_the_shards_and_take_over_each_others(fleet, discord):
    first = f"{discord_at(discord)}\nhasten_discord()"
    settings = {"DISCORD_TOKEN": TOKEN, "DOODLEHAT_DISCORD_SHARDS": 2}
    old = await fleet.start(first, **settings)
    assert old.duties == {"room", "discord 1/2", "discord 2/2"}
    new = await fleet.start(first, **settings)
    await until(lambda: (old.duties, new.duties) == ({"room", "discord 1/2"}, {"discord 2/2"}))

    table = Table(Remote(discord, SimpleNamespace(commands=()), None, []), 2)
    drawer, guesser = table.seats
    await drawer.app.slash("play", mode="turns")
    await until(lambda: offers(table, "Join"))
    await guesser.press("Join")
    await until(lambda: fleet.ask("SELECT 1 FROM matches WHERE state LIKE '%Badger%'"))
    await drawer.press("Start")
    await until(lambda: offers(table, "Draw"))
    await drawer.press("Draw")
    await until(lambda: drawer.private and "Pick a word" in drawer.private[-1].text)
    word = drawer.private[-1].buttons[0].label.removesuffix(" 🎩")
    await drawer.press(word)
    await until(lambda: "Pick a word" not in drawer.private[-1].text)
    await drawer.upload(picture_of("sun"))
    await until(lambda: "I have your picture" in drawer.private[-1].text)
    fleet.advance(5)
    await until(lambda: table.public[-1].picture)

    await guesser.say(word)
    await until(lambda: any(kind == "react" for _, kind, _ in table.traffic))
    await new.kill()
    fleet.advance(6)
    await until(lambda: offers(table, "Draw"))
    assert old.duties == {"room", "discord 1/2", "discord 2/2"}
    [result] = saying(table, "Drawn by")
    paid = fleet.ask("SELECT name, points FROM members WHERE points > 0")
    assert len(paid) == 2
    assert all(f"{name} +{points}" in result.text for name, points in paid)
    assert (discord.gateway.sessions, discord.api.syncs) == (4, 1)
    assert await old.hat.stop() == 0
    assert table.refusals == []

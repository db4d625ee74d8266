"""Two workers behind a load balancer that sends each of Telegram's updates to both."""

import asyncio
import shutil
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import pytest

from classifier import versions
from classifier.model_folder import SHIPPED_MODELS
from tests.cli.process import answer
from tests.platforms.telegram.standin.server import TOKEN, serve
from tests.platforms.telegram.table import Table
from tests.platforms.waiting import until
from tests.platforms.web.doodles import HOUSE, line
from tests.play.pens import pick_word, picture_of
from tests.workers.rigging import hasty_time
from tests.workers.sights import link, offers, saying

UNDONE = "SELECT 1 FROM errands WHERE duty IS NOT NULL UNION SELECT 1 FROM news"


class Balancer:
    def __init__(self, fleet, telegram):
        self._fleet, self._telegram = fleet, telegram

    async def deliver(self):
        """As Telegram does, until each update is answered with a 200."""
        hook = self._telegram.methods.webhook
        while self._telegram.updates:
            update = self._telegram.updates[0]
            posts = (self._post(worker, hook, update) for worker in self._fleet.workers)
            if 200 in await asyncio.gather(*posts):
                self._telegram.updates.pop(0)

    async def settle(self):
        await self.deliver()
        await until(lambda: not self._fleet.ask(UNDONE))

    async def _post(self, worker, hook, update):
        headers = {"X-Telegram-Bot-Api-Secret-Token": hook["secret_token"]}
        with suppress(aiohttp.ClientError):
            path = hook["url"].removeprefix("https://hat.example")
            async with worker.http.post(path, json=update, headers=headers) as response:
                return response.status


@pytest.fixture
async def table(fleet):
    async with serve(hasty_time, privacy=False) as telegram:
        settings = {
            "TELEGRAM_TOKEN": TOKEN,
            "DOODLEHAT_TELEGRAM_API": telegram.url,
            "DOODLEHAT_TELEGRAM_WEBHOOK": "true",
        }
        # They start at once, on a database with no tables.
        await asyncio.gather(*(fleet.start("hasten_telegram()", **settings) for _ in range(2)))
        balancer = Balancer(fleet, telegram)
        table = Table(SimpleNamespace(telegram=telegram, platform=None, settle=balancer.settle), 3)
        table.deliver = balancer.deliver
        yield table


async def test_a_game_outlives_a_database_crash_and_a_killed_worker(fleet, table, postgres_down):
    host = fleet.host_of("telegram")
    [other] = set(fleet.workers) - {host}
    drawer, first, second = table.seats
    await drawer.command("/play turns")
    await until(lambda: offers(table, "Join"))
    for seat in (first, second):
        await seat.press("Join")
    await drawer.press("Start")
    await until(lambda: offers(table, "Draw"))
    word = await pick_word(drawer)

    # The drawer is on the worker that doesn't host the chat, and the watcher on the one that does.
    easel = await other.site.open_canvas(link(drawer.private, "Open the canvas"))
    await easel.draw(line(HOUSE[0]))
    fleet.advance(7)
    await until(lambda: offers(table, "Watch live") and table.public[-1].picture)
    watcher = await host.site.open_canvas(link(table.public, "Watch live"))
    await easel.draw(line(HOUSE[1]))
    await watcher.until(lambda: len(watcher.lines) == 2)

    async with postgres_down():
        table.telegram.write(table.group, first.user, word)
        meanwhile = asyncio.gather(table.deliver(), easel.draw(line(HOUSE[2])))
        await other.hat.says("Lost the database")
    await meanwhile
    await watcher.until(lambda: len(watcher.lines) == 3)
    await table.settle()
    assert fleet.host_of("telegram") is host
    assert table.refusals == [], "No flood limit was broken."

    # Telegram has had its 200 for this guess, whether or not the host has got to it.
    table.telegram.write(table.group, second.user, word)
    await table.deliver()
    await host.kill()
    await table.settle()
    assert fleet.host_of("telegram") is other
    fleet.advance(6)
    await until(lambda: offers(table, "Draw") and saying(table, "Drawn by"))
    [result] = saying(table, "Drawn by")
    assert table.public.index(result) == len(table.public) - 2
    paid = fleet.ask("SELECT name, points FROM members")
    assert len(paid) == 3
    assert all(points and f"{name} +{points}" in result.text for name, points in paid)
    assert word not in (host.hat.err + other.hat.err).replace("This worker now hosts", "").split()


async def test_any_worker_serves_the_room_a_free_canvas_and_a_retrained_model(fleet, table):
    host = fleet.host_of("room")
    [other] = set(fleet.workers) - {host}
    near, far = await host.site.enter_room(), await other.site.enter_room()
    card = await answer(far, picture=picture_of("sun"))
    await near.until(lambda: near.attachments.get(card.id) == card.picture)
    assert card.picture
    assert (await other.site.enter_room(secret="wrong")).sentences("goodbye")

    # A phone that reconnects may reach another worker, which has to know what it drew.
    await far.request(type="canvas")
    address = far.of_type("canvas")[0]["link"]
    await (await host.site.open_canvas(address)).draw(*map(line, HOUSE))
    again = await other.site.open_canvas(address)
    assert len(again.lines) == len(HOUSE)
    before = len(near.messages)
    await again.act("sort")
    await near.until(lambda: len(near.messages) > before)
    assert list(near.attachments.values())[-1]
    assert not (await host.site.open_canvas(address)).lines

    trained = shutil.copytree(SHIPPED_MODELS / "dog", other.home / "trained")
    versions.promote(other.home / "models", "dog", trained, instead_of=0)
    fleet.advance(31)
    await until(lambda: versions.live(host.home / "models", "dog").number == 1)
    await answer(near, "/retrain rollback dog")
    await until(lambda: versions.live(other.home / "models", "dog").number == 0)

    assert await host.hat.stop() == 0
    await until(lambda: other.duties == {"room", "telegram"})
    assert (await answer(await other.site.enter_room(), "/me")).text

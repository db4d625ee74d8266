"""A load balancer that sends each of Telegram's updates to every worker."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import aiohttp

from tests.platforms.telegram.standin.server import TOKEN
from tests.platforms.telegram.table import Table
from tests.platforms.waiting import until
from tests.play.pens import pick_word
from tests.workers.sights import offers

UNDONE = "SELECT 1 FROM errands WHERE duty IS NOT NULL UNION SELECT 1 FROM news"


class Balancer:
    def __init__(self, fleet, telegram):
        self._fleet, self._telegram = fleet, telegram

    async def add_worker(self):
        return await self._fleet.start(
            "hasten_telegram()",
            TELEGRAM_TOKEN=TOKEN,
            DOODLEHAT_TELEGRAM_API=self._telegram.url,
            DOODLEHAT_TELEGRAM_WEBHOOK="true",
        )

    def table(self):
        return Table(SimpleNamespace(telegram=self._telegram, platform=None, settle=self.settle), 3)

    async def deliver(self):
        """As Telegram does, until each update is answered with a 200."""
        hook = self._telegram.methods.webhook
        while self._telegram.updates:
            update = self._telegram.updates[0]
            posts = (self._post(worker, hook, update) for worker in self._fleet.workers)
            if 200 in await asyncio.gather(*posts):
                self._telegram.updates.pop(0)
            else:
                await asyncio.sleep(0.05)

    async def settle(self):
        await self.deliver()
        await self._fleet.until_no_row(UNDONE)

    async def _post(self, worker, hook, update):
        headers = {"X-Telegram-Bot-Api-Secret-Token": hook["secret_token"]}
        with suppress(aiohttp.ClientError):
            path = hook["url"].removeprefix("https://hat.example")
            async with worker.http.post(path, json=update, headers=headers) as response:
                return response.status


async def begin_turn(table):
    """Return the word that the first seat is to draw."""
    drawer, *others = table.seats
    await drawer.command("/play turns")
    await until(lambda: offers(table, "Join"))
    for seat in others:
        await seat.press("Join")
    await drawer.press("Start")
    await until(lambda: offers(table, "Draw"))
    return await pick_word(drawer)

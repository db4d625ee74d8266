"""The real platform, started against the stand-in."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.platforms.telegram import TelegramPlatform
from bot.platforms.telegram.budget import Budget
from tests.platforms.telegram.standin.server import TOKEN, StandIn, serve


@dataclass
class Running:
    game: object
    telegram: StandIn
    platform: TelegramPlatform
    greeting: list

    async def settle(self):
        """Wait until the hat has nothing left to do."""
        calls = None
        while calls != len(self.telegram.calls):
            calls = len(self.telegram.calls)
            await self.telegram.until_fetched()
            await self.platform.settle()
            await self.game.settle()


def platform_for(game, telegram, token=TOKEN):
    budget = Budget(telegram.time.now, telegram.time.sleep)
    return TelegramPlatform(game, token, telegram.url, budget=budget)


@asynccontextmanager
async def run_hat(game, *, privacy=True):
    async with serve(game.clock, privacy=privacy) as telegram:
        platform = platform_for(game, telegram)
        greeting = await platform.start()
        try:
            yield Running(game, telegram, platform, greeting)
        finally:
            await platform.stop()

"""Run in each worker's process before it starts, so that a test needn't wait for real time."""

import asyncio
import time
from pathlib import Path

HASTE = 20


def hasty_time():
    """The time of Telegram's flood limits, which is the same in every process."""
    return time.time() * HASTE


def rig(clock_file):
    from bot.cli import warmup
    from bot.game import Game
    from bot.game.crew import rota

    Game.__init__.__kwdefaults__["clock"] = lambda: float(Path(clock_file).read_text())
    rota.GRACE_SECONDS = 1.5
    # It would set out to fetch the dog model.
    warmup.warm_up = lambda *_: asyncio.sleep(0)


def hasten_telegram():
    from bot.platforms.telegram import budget, platform

    platform.Budget = lambda _: budget.Budget(hasty_time, lambda wait: asyncio.sleep(wait / HASTE))


def hasten_discord():
    from bot.platforms.discord import platform

    platform.SECONDS_BETWEEN_SESSIONS = 0.1

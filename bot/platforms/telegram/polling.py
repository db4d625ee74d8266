"""Long polling, which hands each update on once."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from telegram import Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.platforms.recent import Recent
from bot.platforms.telegram.client import Client, RawUpdate, describe
from bot.platforms.telegram.courier import flood_seconds

log = logging.getLogger(__name__)

POLL_SECONDS = 30
FIRST_POLL_SECONDS = 1
"""Long enough for another program with the same token to poll again, which ends ours in a 409."""
FULL_BATCH = 100
LONGEST_PAUSE = 30
REMEMBERED_UPDATES = 2_000


class Poller:
    def __init__(self, client: Client, receive: Callable[[Update, bool], None]) -> None:
        """`receive` is also told whether the update was waiting before the hat started."""
        self._client = client
        self._receive = receive
        self._offset: int | None = None
        self._seen: Recent[int, bool] = Recent(most=REMEMBERED_UPDATES)
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self._client.delete_webhook()
        self._offset = None
        while True:
            backlog = await self._client.raw_updates(self._offset, FIRST_POLL_SECONDS)
            self._hand_on(backlog, waited=True)
            if len(backlog) < FULL_BATCH:
                break
        self._task = asyncio.create_task(self._poll())

    async def stop(self) -> None:
        if self._task is None:
            return
        self._task.cancel()
        await asyncio.wait([self._task])
        self._task = None
        # Only a later poll tells Telegram that the last updates arrived.
        with suppress(TelegramError):
            await self._client.raw_updates(self._offset, 0)

    async def _poll(self) -> None:
        pause: float = 0
        while True:
            try:
                self._hand_on(await self._client.raw_updates(self._offset, POLL_SECONDS))
                pause = 0
            except RetryAfter as error:
                await asyncio.sleep(flood_seconds(error))
            except Exception as error:
                # A proxy's odd answer may raise anything, and must not leave the hat deaf.
                log.warning("%s", advice(error))
                await asyncio.sleep(pause)
                pause = min(2 * pause + 1, LONGEST_PAUSE)

    def _hand_on(self, updates: list[RawUpdate], *, waited: bool = False) -> None:
        for raw in updates:
            number = raw["update_id"]
            self._offset = number + 1
            if self._seen.get(number):
                continue
            self._seen.put(number, True)
            try:
                self._receive(Update.de_json(raw, self._client), waited)
            except Exception as error:
                log.warning("Skipped Telegram update %d: %s", number, type(error).__name__)


def advice(error: Exception) -> str:
    """One sentence that tells the operator what to do about a failure to connect."""
    if isinstance(error, InvalidToken):
        return "Telegram rejected TELEGRAM_TOKEN: copy it again from @BotFather."
    if isinstance(error, Conflict):
        return "Another program is using this TELEGRAM_TOKEN: stop it, or make a second bot."
    if isinstance(error, RetryAfter):
        return f"Telegram asks for a pause: start again in {flood_seconds(error):.0f} seconds."
    return (
        f"Could not reach Telegram ({describe(error)}): "
        "check the network, and DOODLEHAT_TELEGRAM_API if you set it."
    )

"""How the answers to one message or one press are sent."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from telegram import CallbackQuery
from telegram.error import TelegramError

from bot.game.chat import Person, Place, Reaction, Reply, Text
from bot.platforms.spans import units
from bot.platforms.telegram.addresses import Destination, MessageId
from bot.platforms.telegram.client import describe
from bot.platforms.telegram.groups import Groups
from bot.platforms.telegram.markup import unformatted
from bot.platforms.telegram.outbox import Outbox

log = logging.getLogger(__name__)

SPINNER_SECONDS = 5
LONGEST_ALERT = 200
LONGEST_TOAST = 60
"""A toast fades in a moment, so anything longer is an alert that waits to be read."""


class Spinner:
    """The wait that a pressed button shows until its one answer comes."""

    def __init__(self, query: CallbackQuery) -> None:
        self._query = query
        self._answered = asyncio.Event()

    async def stop_in_time(self) -> None:
        """Leave the game time to use the answer for a notice, but answer before it is too late."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._answered.wait(), SPINNER_SECONDS)
        await self.stop()

    async def stop(self, text: str = "", *, url: str | None = None) -> bool:
        """Return whether this was the answer that the person got."""
        if self._answered.is_set() or units(text) > LONGEST_ALERT:
            return False
        self._answered.set()
        try:
            return await self._query.answer(text or None, len(text) > LONGEST_TOAST, url)
        except TelegramError as error:
            log.warning("Could not answer a press on Telegram: %s", describe(error))
            return False


@dataclass(frozen=True)
class ChatResponder:
    """Answers a start link, and is the base for messages and presses."""

    outbox: Outbox
    groups: Groups
    place: Place
    sender: Person
    to: Destination

    async def reply(self, reply: Reply) -> str | None:
        message = await self.outbox.send(self.to, reply)
        return str(message) if message else None

    async def update(self, reply: Reply) -> None:
        await self.reply(reply)

    async def notice(self, text: Text) -> None:
        await self.outbox.mention_in_passing(self.to, Reply(text, quiet=True))

    async def react(self, reaction: Reaction) -> bool:
        return False

    async def is_admin(self) -> bool:
        # Only a group's own admins can write in its name.
        if self.place.direct or self.sender.anonymous:
            return self.sender.id == self.place.chat
        return await self.groups.is_admin(int(self.place.chat), self.sender.id)


@dataclass(frozen=True)
class MessageResponder(ChatResponder):
    message: MessageId

    async def react(self, reaction: Reaction) -> bool:
        return await self.outbox.react(self.message, reaction)


@dataclass(frozen=True)
class PressResponder(ChatResponder):
    message: MessageId
    spinner: Spinner

    async def update(self, reply: Reply) -> None:
        if not await self.outbox.edit(self.to, self.message, reply):
            await self.reply(reply)

    async def notice(self, text: Text) -> None:
        if not await self.spinner.stop(unformatted(text)):
            await super().notice(text)

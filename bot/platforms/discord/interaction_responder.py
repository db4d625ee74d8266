"""Answering a slash command, a button or a form.

Discord wants a first response within three seconds, and takes follow-ups for fifteen minutes.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto

import discord

from bot.game.chat import Place, Reaction, Reply, Text
from bot.platforms.discord import content
from bot.platforms.discord.channels import Channels
from bot.platforms.discord.exchanges import TOKEN_SECONDS, Exchanges
from bot.platforms.discord.failures import trying_to

DEFER_SECONDS = 1.5


class Original(Enum):
    """What stands as the interaction's original message."""

    NOTHING = auto()
    PLACEHOLDER = auto()
    PRESSED = auto()
    ANSWER = auto()


class InteractionResponder:
    def __init__(
        self,
        interaction: discord.Interaction,
        place: Place,
        channels: Channels,
        exchanges: Exchanges,
        clock: Callable[[], float],
    ) -> None:
        self._interaction = interaction
        self._place = place
        self._channels = channels
        self._exchanges = exchanges
        self._clock = clock
        self._expires = clock() + TOKEN_SECONDS
        self._on_ephemeral = bool(interaction.message and interaction.message.flags.ephemeral)
        self._original = Original.NOTHING
        self._placeholder_ephemeral = False
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def acknowledging(self, *, private: bool) -> AsyncIterator[None]:
        """See that Discord hears back in time, however long the game takes and if it is silent."""
        if private or self._on_ephemeral:
            self._open_exchange()
        timer = asyncio.create_task(self._defer_soon(ephemeral=self._hides(private)))
        try:
            yield
        finally:
            async with self._lock:
                timer.cancel()
                await self._finish()

    async def reply(self, reply: Reply) -> str | None:
        if reply.private:
            self._open_exchange()
        ephemeral = self._hides(reply.private)
        message_id = await self._send(reply, ephemeral)
        if message_id is None and not ephemeral:
            return await self._channels.send(self._place, reply)
        return message_id

    async def update(self, reply: Reply) -> None:
        pressed = self._interaction.message
        if pressed is None or (self._hides(reply.private) and not self._on_ephemeral):
            await self.reply(reply)
        elif not await self._edit_pressed(reply) and not self._on_ephemeral:
            await self._channels.edit(self._place, str(pressed.id), reply)

    async def notice(self, text: Text) -> None:
        await self._send(Reply(text, quiet=True), ephemeral=True)

    async def react(self, reaction: Reaction) -> bool:
        return False

    async def is_admin(self) -> bool:
        return self._place.direct or self._interaction.permissions.manage_messages

    async def edit_answer(self, message_id: str, reply: Reply) -> bool:
        with trying_to("edit a private message"):
            await self._interaction.followup.edit_message(int(message_id), **content.to_edit(reply))
            return True
        return False

    async def delete_answer(self, message_id: str) -> None:
        with trying_to("delete a private message"):
            await self._interaction.followup.delete_message(int(message_id))

    def _hides(self, private: bool) -> bool:
        # A direct conversation is private already, and its ordinary messages don't vanish.
        return private and not self._interaction.context.dm_channel

    def _open_exchange(self) -> None:
        self._exchanges.by_person.put((self._place, str(self._interaction.user.id)), self)

    async def _defer_soon(self, *, ephemeral: bool) -> None:
        await asyncio.sleep(DEFER_SECONDS)
        async with self._lock:
            with trying_to("defer an interaction"):
                await self._defer(ephemeral=ephemeral)

    async def _finish(self) -> None:
        with trying_to("acknowledge an interaction"):
            # A command cannot be acknowledged without a placeholder, so that gets a hidden one.
            await self._defer(ephemeral=self._interaction.message is None)
            if self._original is Original.PLACEHOLDER:
                await self._dismiss_placeholder()

    async def _defer(self, *, ephemeral: bool) -> None:
        if self._original is not Original.NOTHING:
            return
        # An ephemeral message can be updated only while it stands as the original.
        thinking = self._interaction.message is None or (ephemeral and not self._on_ephemeral)
        await self._interaction.response.defer(thinking=thinking, ephemeral=ephemeral)
        self._original = Original.PLACEHOLDER if thinking else Original.PRESSED
        self._placeholder_ephemeral = ephemeral

    async def _edit_pressed(self, reply: Reply) -> bool:
        async with self._lock:
            with trying_to("update a message"):
                if self._original is Original.NOTHING:
                    await self._interaction.response.edit_message(**content.to_edit(reply))
                    self._original = Original.PRESSED
                    return True
                if self._original is Original.PRESSED:
                    await self._interaction.edit_original_response(**content.to_edit(reply))
                    return True
        return False

    async def _send(self, reply: Reply, ephemeral: bool) -> str | None:
        if self._clock() >= self._expires:
            return None
        async with self._lock:
            with trying_to("answer an interaction"):
                if self._on_ephemeral:
                    await self._defer(ephemeral=True)
                for page in content.pages(reply):
                    message_id = str(await self._send_page(page, ephemeral))
                if ephemeral:
                    self._exchanges.by_message.put(message_id, self)
                return message_id
        return None

    async def _send_page(self, page: Reply, ephemeral: bool) -> int | None:
        interaction = self._interaction
        if self._original is Original.NOTHING:
            sent = await interaction.response.send_message(
                **content.to_send(page), ephemeral=ephemeral
            )
            self._original = Original.ANSWER
            return sent.message_id
        if self._original is not Original.PLACEHOLDER:
            return await self._follow_up(page, ephemeral)
        if ephemeral == self._placeholder_ephemeral:
            message = await interaction.edit_original_response(**content.to_edit(page))
            self._original = Original.ANSWER
            return message.id
        await self._dismiss_placeholder()
        return await self._follow_up(page, ephemeral)

    async def _dismiss_placeholder(self) -> None:
        # Until it is filled, a follow-up would take the placeholder's place and its audience.
        await self._interaction.edit_original_response(content="…")
        self._original = Original.ANSWER
        with trying_to("delete a placeholder"):
            await self._interaction.delete_original_response()

    async def _follow_up(self, page: Reply, ephemeral: bool) -> int:
        message: discord.WebhookMessage = await self._interaction.followup.send(
            **content.to_send(page), ephemeral=ephemeral, wait=True
        )
        return message.id

"""Ordinary messages, within a channel's permissions and its rate budget."""

import logging
import secrets
from collections.abc import Callable
from typing import Any

import discord

from bot.game.chat import Place, Reply
from bot.platforms.discord import content
from bot.platforms.discord.budget import Budget, Lane
from bot.platforms.discord.failures import is_outage, trying_to
from bot.platforms.discord.places import channel_of
from bot.platforms.outages import outlast

log = logging.getLogger(__name__)

NO_FILES = "To show pictures here, I need the Attach Files permission."


class Channels:
    def __init__(self, client: discord.Client, clock: Callable[[], float]) -> None:
        self._client = client
        self._budget = Budget(clock, client.shard_count or 1)

    async def send(
        self, place: Place, reply: Reply, answering: discord.Message | None = None
    ) -> str | None:
        if reply.private and not place.direct:
            raise ValueError("A private reply cannot go to a channel.")
        channel = self._channel(place)
        if not self._permissions(place).send_messages:
            log.warning("The hat lacks the permission to send messages in channel %s.", channel.id)
            return None
        quote: dict[str, Any] = {}
        if answering and not place.direct and self._permissions(place).read_message_history:
            quote["reference"] = answering.to_reference(fail_if_not_exists=False)
        with trying_to("send a message"):
            for page in content.pages(self._permitted(place, reply)):
                async with self._budget.turn(channel.id, Lane.SEND):
                    message = await _post(channel, page, quote)
            return str(message.id)
        return None

    async def edit(
        self, place: Place, message_id: str, reply: Reply, *, insist: bool = True
    ) -> bool:
        if reply.private and not place.direct:
            return False
        message, reply = self._message(place, message_id), self._permitted(place, reply)
        with trying_to("edit a message"):
            async with self._budget.turn(message.channel.id, Lane.EDIT):
                await outlast(
                    lambda: message.edit(**content.to_edit(reply)),
                    lambda error: insist and is_outage(error),
                )
            return True
        return False

    async def send_frame(self, place: Place, message_id: str, reply: Reply) -> bool:
        has_room = self._budget.has_room_for_frame(channel_of(place))
        return has_room and await self.edit(place, message_id, reply, insist=False)

    async def delete(self, place: Place, message_id: str) -> None:
        with trying_to("delete a message"):
            async with self._budget.turn(channel_of(place), Lane.DELETE):
                await outlast(self._message(place, message_id).delete, is_outage)

    async def react(self, place: Place, message: discord.Message, emoji: str) -> bool:
        permissions = self._permissions(place)
        if permissions.add_reactions and permissions.read_message_history:
            with trying_to("add a reaction"):
                async with self._budget.turn(message.channel.id, Lane.REACT):
                    await message.add_reaction(emoji)
                return True
        return False

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_of(place))

    def _message(self, place: Place, message_id: str) -> discord.PartialMessage:
        return self._channel(place).get_partial_message(int(message_id))

    def _permitted(self, place: Place, reply: Reply) -> Reply:
        if reply.attachment and not self._permissions(place).attach_files:
            return content.without_attachment(reply, NO_FILES)
        return reply

    def _permissions(self, place: Place) -> discord.Permissions:
        """Look before asking, since Discord bans an address that is refused too often."""
        guild = None if place.direct else self._client.get_guild(int(place.chat))
        channel = guild.get_channel_or_thread(channel_of(place)) if guild else None
        if not guild or not channel or (isinstance(channel, discord.Thread) and not channel.parent):
            return discord.Permissions.all()
        permissions = channel.permissions_for(guild.me)
        if isinstance(channel, discord.Thread):
            permissions.send_messages = permissions.send_messages_in_threads
        return permissions


async def _post(
    channel: discord.PartialMessageable, page: Reply, quote: dict[str, Any]
) -> discord.Message:
    # Discord posts a nonce once, so a request whose answer was lost is safe to repeat.
    options: dict[str, Any] = quote | {"nonce": secrets.randbits(64)}
    return await outlast(lambda: channel.send(**content.to_send(page) | options), is_outage)

"""Discord as the game sees it."""

import asyncio

import discord

from bot.game import Game
from bot.game.chat import Place, Reply
from bot.platforms.discord.channels import Channels
from bot.platforms.discord.checkup import shortcomings
from bot.platforms.discord.commands import sync_commands
from bot.platforms.discord.exchanges import Exchanges
from bot.platforms.discord.failures import trying_to
from bot.platforms.discord.gateway import START_SECONDS, Gateway
from bot.platforms.discord.inbox import Inbox
from bot.platforms.discord.places import NAME, channel_of

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    add_reactions=True,
)


class DiscordPlatform:
    name = NAME
    frame_seconds = 2.5
    local_pages = False

    def __init__(self, game: Game, token: str) -> None:
        self._game = game
        self._token = token
        self.client = Gateway()
        self._channels = Channels(self.client, game.clock)
        self._exchanges = Exchanges(self._channels, game.clock)
        self.inbox = Inbox(self.client, game, self._channels, self._exchanges)

    async def start(self) -> list[str]:
        application = await self.client.log_in(self._token)
        self._game.appoint(*(f"{NAME}:{keeper}" for keeper in _keepers(application)))
        self._game.attach(self)
        await self.client.go_online()
        with trying_to("update the slash commands"):
            async with asyncio.timeout(START_SECONDS):
                await sync_commands(self.client, application.id, self._game)
        invite = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
        advice = [finding.text for finding in shortcomings(self.client, application)]
        return [f"Add the hat to a Discord server: {invite}", *advice]

    async def stop(self) -> None:
        await self.inbox.close()
        await self.client.close()

    async def send(self, place: Place, reply: Reply) -> str | None:
        message_id = await self._channels.send(place, reply)
        if message_id is None:
            await self.inbox.explain_silence(place)
        return message_id

    async def edit(self, place: Place, message_id: str, reply: Reply) -> bool:
        if responder := self._exchanges.by_message.get(message_id):
            return await responder.edit_answer(message_id, reply)
        return await self._channels.edit(place, message_id, reply)

    async def send_frame(self, place: Place, message_id: str, reply: Reply) -> bool:
        return await self._channels.send_frame(place, message_id, reply)

    async def delete(self, place: Place, message_id: str) -> None:
        if responder := self._exchanges.by_message.get(message_id):
            await responder.delete_answer(message_id)
        else:
            await self._channels.delete(place, message_id)

    async def whisper(self, place: Place, person_id: str, reply: Reply) -> bool:
        return await self._exchanges.whisper(place, person_id, reply)

    async def hears_everything(self, place: Place) -> bool:
        return place.direct or self.client.intents.message_content

    def link_to(self, place: Place) -> str | None:
        server = "@me" if place.direct else place.chat
        return f"https://discord.com/channels/{server}/{channel_of(place)}"


def _keepers(application: discord.AppInfo) -> list[int]:
    if not application.team:
        return [application.owner.id]
    accepted = discord.TeamMembershipState.accepted
    return [member.id for member in application.team.members if member.membership_state is accepted]

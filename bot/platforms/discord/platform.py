"""Discord as the game sees it."""

import asyncio
from functools import partial

import discord

from bot.game import Game
from bot.game.chat import Place, Reply
from bot.game.crew import Crew, Duty
from bot.platforms.discord.checkup import shortcomings
from bot.platforms.discord.commands import sync_commands
from bot.platforms.discord.failures import trying_to
from bot.platforms.discord.gateway import START_SECONDS
from bot.platforms.discord.places import NAME, channel_of
from bot.platforms.discord.shards import DirectChats, Shard, shard_of

SECONDS_BETWEEN_SESSIONS = 5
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

    def __init__(self, game: Game, token: str, shards: int = 1, crew: Crew | None = None) -> None:
        self._game = game
        self._token = token
        self._crew = crew or Crew()
        self._count = shards
        self._direct = DirectChats(game, self._crew)
        self.shards = [Shard(game, number, shards, self._direct) for number in range(shards)]

    async def start(self) -> list[str]:
        client = self.shards[0].client
        application = await client.log_in(self._token)
        self._game.appoint(*(f"{NAME}:{keeper}" for keeper in _keepers(application)))
        self._game.attach(self)
        for number in range(self._count):
            await self._crew.offer(self._duty(number))
        invite = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
        advice = [finding.text for finding in shortcomings(client, application)]
        return [f"Add the hat to a Discord server: {invite}", *advice]

    async def stop(self) -> None:
        await asyncio.gather(*(shard.close() for shard in self.shards))

    async def send(self, place: Place, reply: Reply) -> str | None:
        shard = self._shard(place)
        message_id = await shard.channels.send(place, reply)
        if message_id is None:
            await shard.inbox.explain_silence(place)
        return message_id

    async def edit(self, place: Place, message_id: str, reply: Reply) -> bool:
        shard = self._shard(place)
        if responder := shard.exchanges.by_message.get(message_id):
            return await responder.edit_answer(message_id, reply)
        return await shard.channels.edit(place, message_id, reply)

    async def send_frame(self, place: Place, message_id: str, reply: Reply) -> bool:
        return await self._shard(place).channels.send_frame(place, message_id, reply)

    async def delete(self, place: Place, message_id: str) -> None:
        shard = self._shard(place)
        if responder := shard.exchanges.by_message.get(message_id):
            await responder.delete_answer(message_id)
        else:
            await shard.channels.delete(place, message_id)

    async def whisper(self, place: Place, person_id: str, reply: Reply) -> bool:
        return await self._shard(place).exchanges.whisper(place, person_id, reply)

    async def hears_everything(self, place: Place) -> bool:
        return place.direct or self._shard(place).client.intents.message_content

    def link_to(self, place: Place) -> str | None:
        server = "@me" if place.direct else place.chat
        return f"https://discord.com/channels/{server}/{channel_of(place)}"

    def _shard(self, place: Place) -> Shard:
        return self.shards[shard_of(place, self._count)]

    def _duty(self, number: int) -> Duty:
        def covers(place: Place) -> bool:
            return place.platform == NAME and shard_of(place, self._count) == number

        begin, end = partial(self._begin, number), partial(self._end, number)
        return Duty(f"{NAME} {number + 1}/{self._count}", covers, begin, end, movable=True)

    async def _begin(self, number: int) -> None:
        client = self.shards[number].client
        application = client.application or await client.log_in(self._token)
        if self._count > 1:
            await self._game.wait_turn("discord session", SECONDS_BETWEEN_SESSIONS)
        await client.go_online()
        if number == 0:
            with trying_to("update the slash commands"):
                async with asyncio.timeout(START_SECONDS):
                    await sync_commands(client, application.id, self._game)

    async def _end(self, number: int) -> None:
        await self.shards[number].close()
        self.shards[number] = Shard(self._game, number, self._count, self._direct)


def _keepers(application: discord.AppInfo) -> list[int]:
    if not application.team:
        return [application.owner.id]
    accepted = discord.TeamMembershipState.accepted
    return [member.id for member in application.team.members if member.membership_state is accepted]

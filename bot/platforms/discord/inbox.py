"""Discord's events on their way to the game, each in a task of its own."""

import asyncio
from contextlib import suppress

import discord
from discord import InteractionType

from bot.game import Game
from bot.game.chat import Place, Request, Span
from bot.game.tasks import Tasks
from bot.platforms.discord.channels import Channels
from bot.platforms.discord.exchanges import Exchanges
from bot.platforms.discord.failures import trying_to
from bot.platforms.discord.interaction_responder import InteractionResponder
from bot.platforms.discord.interactions import read_interaction
from bot.platforms.discord.messages import Heard
from bot.platforms.discord.places import person_of, place_of
from bot.platforms.recent import Recent

ANSWERED = (
    InteractionType.application_command,
    InteractionType.component,
    InteractionType.modal_submit,
)
HINT_SECONDS = 60 * 60
WAITING_SECONDS = 60
FAREWELL_SECONDS = 5

WITHHELD = (
    "Discord hides that from me. Mention me in your message or use a slash command. "
    "For a picture that is already here, right-click or hold it and choose Apps."
)
MUTED = (
    "I can't post here. An admin can give me the View Channel and Send Messages permissions. "
    "In a private thread, mention me first."
)


class Inbox:
    def __init__(
        self, client: discord.Client, game: Game, channels: Channels, exchanges: Exchanges
    ) -> None:
        self._client = client
        self._game = game
        self._channels = channels
        self._exchanges = exchanges
        self._tasks = Tasks()
        self._hinted: Recent[str, bool] = Recent(game.clock, HINT_SECONDS)
        self._waiting: Recent[Place, InteractionResponder] = Recent(game.clock, WAITING_SECONDS)
        self._closed = False
        client.event(self.on_message)
        client.event(self.on_interaction)

    async def on_message(self, message: discord.Message) -> None:
        if not self._closed:
            self._tasks.start(self._hear(message))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if not self._closed:
            self._tasks.start(self._answer(interaction))

    async def explain_silence(self, place: Place) -> None:
        """Tell whoever just used a command there why nothing appears, once."""
        if responder := self._waiting.pop(place):
            await responder.notice((Span(MUTED),))

    async def settle(self) -> None:
        """Wait until every event so far is answered."""
        await self._tasks.settle()

    async def close(self) -> None:
        self._closed = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.settle(), FAREWELL_SECONDS)
        await self._tasks.cancel()

    async def _hear(self, message: discord.Message) -> None:
        hat = self._client.user
        if not hat or message.author.bot or message.is_system():
            return
        # A server that Discord has not yet described must not pass for a private conversation.
        if not message.guild and not isinstance(message.channel, discord.DMChannel):
            return
        heard = Heard(message, hat.id)
        request = heard.request(self._game.commands, self._channels)
        if request.place.direct:
            self._exchanges.direct.put(request.sender.id, request.place)
        if not heard.withheld:
            await self._game.handle(request)
        elif not self._hinted.get(request.sender.id):
            self._hinted.put(request.sender.id, True)
            await request.responder.notice((Span(WITHHELD),))

    async def _answer(self, interaction: discord.Interaction) -> None:
        if interaction.type not in ANSWERED or not interaction.channel_id:
            return
        asked = read_interaction(interaction, self._game.commands)
        if isinstance(asked, discord.ui.Modal):
            with trying_to("open a form"):
                await interaction.response.send_modal(asked)
            return
        place = place_of(interaction.guild_id, interaction.channel_id)
        sender = person_of(interaction.user)
        responder = InteractionResponder(
            interaction, place, self._channels, self._exchanges, self._game.clock
        )
        if place.direct:
            self._exchanges.direct.put(sender.id, place)
        self._waiting.put(place, responder)
        request = Request(
            str(interaction.id), place, sender, asked.action, responder, asked.upload, discreet=True
        )
        async with responder.acknowledging(private=asked.private):
            await self._game.handle(request)

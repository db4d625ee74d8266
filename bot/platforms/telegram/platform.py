"""Telegram as the game sees it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web
from telegram.error import TelegramError

from bot.game import Game
from bot.game.chat import Place, Reply
from bot.game.crew import Crew, Duty
from bot.platforms.errors import StartupError
from bot.platforms.telegram.addresses import NAME, Destination, MessageId, group_link, is_group
from bot.platforms.telegram.budget import FRAME, RESULT, Budget, Traffic
from bot.platforms.telegram.client import PUBLIC_API, Client
from bot.platforms.telegram.courier import Courier
from bot.platforms.telegram.groups import Groups
from bot.platforms.telegram.inbox import Inbox
from bot.platforms.telegram.lanes import Lanes
from bot.platforms.telegram.menu import publish_menu
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.passes import Passes
from bot.platforms.telegram.polling import Poller, advice
from bot.platforms.telegram.webhook import Webhook

FAREWELL_SECONDS = 5
PRIVACY_ON = (
    "Telegram's privacy mode is on: players guess by replying to the hat or with /guess, "
    "except where it is a group admin."
)
PRIVACY_OFF = (
    "Telegram's privacy mode is off: the hat hears plain guesses. "
    "Add it again to any group that it joined while the mode was on."
)


class TelegramPlatform:
    name = NAME
    frame_seconds = 6.0
    local_pages = False

    def __init__(
        self,
        game: Game,
        token: str,
        api: str | None = None,
        *,
        budget: Budget | None = None,
        crew: Crew | None = None,
        webhook_at: str | None = None,
    ) -> None:
        """Given the game's public address as `webhook_at`, it has updates posted there."""
        budget = budget or Budget(game.clock)
        courier, passes = Courier(budget), Passes(game)
        self._game = game
        self._crew = crew or Crew()
        self._client = client = Client(token, api or PUBLIC_API)
        self._lanes = Lanes()
        self._groups = Groups(game, client, courier, self._lanes)
        self._outbox = Outbox(client, budget, self._groups, passes)
        inbox = Inbox(game, client, courier, self._outbox, self._groups, passes, self._lanes)
        self._intake: Poller | Webhook = Poller(client, inbox.receive)
        self.routes: list[web.RouteDef] = []
        if webhook_at:
            self._intake = Webhook(game, client, webhook_at, inbox.receive, self._lanes)
            self.routes = self._intake.routes()

    async def start(self) -> list[str]:
        # Telegram takes 30 messages a second from a bot, which is work for one worker.
        duty = Duty(NAME, lambda place: place.platform == NAME, self._begin, self._end)
        try:
            with _explained():
                await self._client.initialize()
                await publish_menu(self._client, self._game.commands)
            self._game.attach(self)
            await self._crew.offer(duty)
        except StartupError:
            await self._client.shutdown()
            raise
        hat = self._client.bot
        return [
            f"Talk to the hat on Telegram: {hat.link}",
            f"Add it to a Telegram group: {hat.link}?startgroup=true",
            PRIVACY_OFF if hat.can_read_all_group_messages else PRIVACY_ON,
        ]

    async def settle(self) -> None:
        """Wait until every update that has arrived is answered."""
        await self._lanes.settle()

    async def stop(self) -> None:
        await self._end()
        await self._client.shutdown()

    async def _begin(self) -> None:
        self._outbox.forget()
        self._groups.forget()
        with _explained():
            await self._intake.start()

    async def _end(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                await self._intake.stop()
                await self.settle()
        await self._lanes.cancel()

    async def send(self, place: Place, reply: Reply) -> str | None:
        message = await self._outbox.send(Destination.of(place), reply)
        return str(message) if message else None

    async def edit(self, place: Place, message_id: str, reply: Reply) -> bool:
        return await self._edit(place, message_id, reply, RESULT)

    async def send_frame(self, place: Place, message_id: str, reply: Reply) -> bool:
        return await self._edit(place, message_id, reply, FRAME)

    async def delete(self, place: Place, message_id: str) -> None:
        if message := _reachable(place, message_id):
            await self._outbox.delete(message)

    async def whisper(self, place: Place, person_id: str, reply: Reply) -> bool:
        chat = int(person_id)
        if is_group(chat):
            return False
        return await self._outbox.send(Destination.within(chat, place), reply) is not None

    async def hears_everything(self, place: Place) -> bool:
        return place.direct or await self._groups.hears_everything(int(place.chat))

    def link_to(self, place: Place) -> str | None:
        return self._client.link if place.direct else group_link(place)

    async def _edit(self, place: Place, message_id: str, reply: Reply, traffic: Traffic) -> bool:
        if not (message := _reachable(place, message_id)):
            return False
        to = Destination.within(message.chat, place)
        return await self._outbox.edit(to, message, reply, traffic)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except TelegramError as error:
        # The library's message repeats the token.
        raise StartupError(advice(error)) from None


def _reachable(place: Place, message_id: str) -> MessageId | None:
    """Messages stay behind when their group becomes a supergroup."""
    message = MessageId.parse(message_id)
    return None if is_group(message.chat) and str(message.chat) != place.chat else message

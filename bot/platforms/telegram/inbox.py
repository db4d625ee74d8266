"""Turns Telegram's updates into the game's requests."""

from dataclasses import dataclass, replace
from functools import partial

from telegram import CallbackQuery, Message, Update

from bot.game import Game
from bot.game.chat import Call, Person, Place, Press, Reply, Request, Span, Upload
from bot.platforms.telegram.addresses import Destination, MessageId, author_of, person_of, place_of
from bot.platforms.telegram.buttons import Callback
from bot.platforms.telegram.client import Client
from bot.platforms.telegram.courier import Courier
from bot.platforms.telegram.groups import Groups
from bot.platforms.telegram.lanes import Lanes
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.passes import PAYLOAD, PassError, Passes
from bot.platforms.telegram.reading import read
from bot.platforms.telegram.responders import (
    ChatResponder,
    MessageResponder,
    PressResponder,
    Spinner,
)
from bot.platforms.telegram.uploads import upload_on

STALE_BUTTON = "That button no longer works."
STALE_COMMAND_SECONDS = 10 * 60


@dataclass(frozen=True)
class Inbox:
    game: Game
    client: Client
    courier: Courier
    outbox: Outbox
    groups: Groups
    passes: Passes
    lanes: Lanes

    def receive(self, update: Update, waited: bool) -> None:
        """Queue an update behind the same person's earlier ones in that chat."""
        if update.my_chat_member:
            self.groups.note_status(update.my_chat_member)
        elif query := update.callback_query:
            self._receive_press(query)
        elif message := update.message:
            if message.migrate_to_chat_id:
                self.groups.move(message.chat_id, message.migrate_to_chat_id)
            elif message.migrate_from_chat_id:
                self.groups.move(message.migrate_from_chat_id, message.chat_id)
            elif sender := author_of(message):
                request_id = f"{message.chat_id}:{update.update_id}"
                job = partial(self._message, request_id, message, sender, waited)
                self.lanes.queue((message.chat_id, sender.id), job)

    async def _message(
        self, request_id: str, message: Message, sender: Person, waited: bool
    ) -> None:
        reading = read(message, self.client.bot, self.game.commands)
        if reading is None:
            return
        place, action = place_of(message), reading.action
        stale = waited and self.game.clock() - message.date.timestamp() > STALE_COMMAND_SECONDS
        if stale and isinstance(action, Call) and not place.direct:
            # Whoever asked while the hat was off has gone, and a day's answers would be spam.
            return
        starts = isinstance(action, Call) and action.name == "start"
        if starts and place.direct and PAYLOAD.fullmatch(reading.typed):
            await self._start_link(request_id, place, sender, reading.typed)
            return
        to = Destination.of(place, reply_to=None if place.direct else message.message_id)
        responder = MessageResponder(
            self.outbox, self.groups, place, sender, to, MessageId(to.chat, message.message_id)
        )
        upload = upload_on(message, self.courier) or self._borrow(reading.points_at, sender)
        await self.groups.wait_for_move(message.chat_id)
        await self.game.handle(
            Request(request_id, place, sender, action, responder, upload, discreet=place.direct)
        )

    def _borrow(self, message: Message | None, sender: Person) -> Upload | None:
        if message is None:
            return None
        author = author_of(message)
        own = author is not None and author.id == sender.id and not sender.anonymous
        return upload_on(message, self.courier, borrowed=not own)

    async def _start_link(self, request_id: str, here: Place, sender: Person, payload: str) -> None:
        to = Destination.of(here)
        try:
            origin, data = self.passes.redeem(int(sender.id), payload)
        except PassError as error:
            await self.outbox.send(to, Reply((Span(str(error)),)))
            return
        place = await self.groups.follow(origin)
        responder = ChatResponder(
            self.outbox, self.groups, place, sender, replace(to, origin=place)
        )
        await self.game.handle(
            Request(request_id, place, sender, Press(data), responder, discreet=True)
        )

    def _receive_press(self, query: CallbackQuery) -> None:
        spinner, message = Spinner(query), query.message
        callback = Callback.parse(query.data or "")
        if callback is None or not isinstance(message, Message):
            self.lanes.queue(query.id, partial(spinner.stop, STALE_BUTTON))
        elif callback.private and not place_of(message).direct:
            payload = self.passes.start_payload(
                query.from_user.id, place_of(message), callback.data
            )
            link = f"{self.client.link}?start={payload}"
            self.lanes.queue(query.id, partial(spinner.stop, url=link))
        else:
            job = partial(self._press, query, message, callback, spinner)
            self.lanes.queue((message.chat_id, str(query.from_user.id)), job)
            self.lanes.queue(query.id, spinner.stop_in_time)

    async def _press(
        self, query: CallbackQuery, message: Message, callback: Callback, spinner: Spinner
    ) -> None:
        here = place = place_of(message)
        to = Destination.of(here)
        if callback.handle:
            origin = await self.passes.open_handle(query.from_user.id, callback.handle)
            if origin is None or not here.direct:
                await spinner.stop(STALE_BUTTON)
                return
            place = await self.groups.follow(origin)
            to = replace(to, origin=place)
        sender, pressed = person_of(query.from_user), MessageId(to.chat, message.message_id)
        responder = PressResponder(self.outbox, self.groups, place, sender, to, pressed, spinner)
        press = Press(callback.data, str(pressed))
        await self.groups.wait_for_move(message.chat_id)
        await self.game.handle(
            Request(query.id, place, sender, press, responder, discreet=here.direct)
        )
        await spinner.stop()

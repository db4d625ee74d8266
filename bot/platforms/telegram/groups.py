"""What we know about groups: who runs them, what the hat hears there, and where they moved."""

import logging

from telegram import ChatMember, ChatMemberUpdated
from telegram.error import ChatMigrated, TelegramError

from bot.game import Game
from bot.game.chat import Place
from bot.platforms.recent import Recent
from bot.platforms.telegram.addresses import place_at, topic_of
from bot.platforms.telegram.client import Client, describe
from bot.platforms.telegram.courier import Courier
from bot.platforms.telegram.lanes import Lanes

log = logging.getLogger(__name__)

REMEMBERED_GROUPS = 10_000


class Groups:
    def __init__(self, game: Game, client: Client, courier: Courier, lanes: Lanes) -> None:
        self._game = game
        self._client = client
        self._courier = courier
        self._lanes = lanes
        self._hat_status: Recent[int, str] = Recent(most=REMEMBERED_GROUPS)

    def forget(self) -> None:
        """Another worker may have been told of changes."""
        self._hat_status = Recent(most=REMEMBERED_GROUPS)

    async def is_admin(self, chat: int, person_id: str) -> bool:
        # Asking about one member is only sure to work for a bot that is an admin itself.
        try:
            admins = await self._courier.insist(lambda: self._client.get_chat_administrators(chat))
        except TelegramError as error:
            self.report(chat, "list the admins", error)
            return False
        return any(str(admin.user.id) == person_id for admin in admins)

    async def hears_everything(self, chat: int) -> bool:
        if self._client.bot.can_read_all_group_messages:
            return True
        if self._hat_status.get(chat) is None:
            try:
                hat = await self._courier.insist(
                    lambda: self._client.get_chat_member(chat, self._client.id)
                )
            except TelegramError as error:
                self.report(chat, "look up the hat's rights", error)
                return False
            self._hat_status.put(chat, hat.status)
        return self._hat_status.get(chat) == ChatMember.ADMINISTRATOR

    def note_status(self, change: ChatMemberUpdated) -> None:
        self._hat_status.put(change.chat.id, change.new_chat_member.status)

    def report(self, chat: int, attempt: str, error: TelegramError) -> None:
        """Log a request that failed, and follow the group if that is because it moved."""
        if isinstance(error, ChatMigrated):
            self.move(chat, error.new_chat_id)
        else:
            log.warning("Could not %s in Telegram chat %s: %s", attempt, chat, describe(error))

    def move(self, old: int, new: int) -> None:
        """Tell the game in the background, since it may be the one waiting on our request."""

        async def tell_game() -> None:
            await self._game.remember(f"telegram:moved:{old}", new)
            await self._game.move_chat(place_at(old), place_at(new))

        self._lanes.queue(("move", new), tell_game)

    async def wait_for_move(self, chat: int) -> None:
        await self._lanes.wait_for(("move", chat))

    async def follow(self, place: Place) -> Place:
        """Where a place is now, given a link or a button that may be older than its move."""
        new = await self._game.recall(f"telegram:moved:{place.chat}")
        if not isinstance(new, int):
            return place
        await self.wait_for_move(new)
        return place_at(new, topic_of(place))

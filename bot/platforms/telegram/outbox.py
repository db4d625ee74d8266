"""Sends, edits and deletes the hat's messages: in order, within the budget, never raising."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from telegram.constants import ReactionEmoji
from telegram.error import ChatMigrated, TelegramError

from bot.game.chat import Reaction, Reply
from bot.platforms.recent import Recent
from bot.platforms.telegram.addresses import Destination, MessageId, is_group
from bot.platforms.telegram.budget import NEAR_GUESS, NOTICE, RESULT, RIGHT_GUESS, Budget, Traffic
from bot.platforms.telegram.client import Client, says
from bot.platforms.telegram.courier import Courier
from bot.platforms.telegram.groups import Groups
from bot.platforms.telegram.letter import Letter, blank_strip, second_best
from bot.platforms.telegram.passes import Passes

T = TypeVar("T")

REMEMBERED_MESSAGES = 5_000
NOTICE_PATIENCE_SECONDS = 3
REACTIONS = {
    Reaction.RIGHT: (ReactionEmoji.PARTY_POPPER, RIGHT_GUESS),
    Reaction.NEAR: (ReactionEmoji.THINKING_FACE, NEAR_GUESS),
}


@dataclass(frozen=True)
class Shown:
    """What a message holds now. Knowing it saves requests that Telegram would refuse."""

    fingerprint: int | None = None
    has_file: bool = False
    overflow: tuple[tuple[int, MessageId], ...] = ()
    """The fingerprint and id of each message that carries on its text."""


class Outbox:
    def __init__(self, client: Client, budget: Budget, groups: Groups, passes: Passes) -> None:
        self._client = client
        self._budget = budget
        self._courier = Courier(budget)
        self._groups = groups
        self._passes = passes
        self._shown: Recent[MessageId, Shown] = Recent(most=REMEMBERED_MESSAGES)

    def forget(self) -> None:
        """Another worker may have changed the messages."""
        self._shown = Recent(most=REMEMBERED_MESSAGES)

    async def send(
        self, to: Destination, reply: Reply, traffic: Traffic = RESULT
    ) -> MessageId | None:
        async def post(reply: Reply) -> MessageId:
            first, *rest = await self._lay_out(to, reply)
            request = partial(first.post, self._client, to)
            message = await self._courier.deliver(to.chat, traffic, request)
            await self._finish(to, message, first, rest)
            return message

        try:
            return await self._in_turn(to, reply, traffic, post)
        except TelegramError as error:
            self._groups.report(to.chat, "send a message", error)
            if isinstance(error, ChatMigrated):
                return await self.send(Destination(error.new_chat_id), reply, traffic)
            return None

    async def edit(
        self, to: Destination, message: MessageId, reply: Reply, traffic: Traffic = RESULT
    ) -> bool:
        async def overwrite(reply: Reply) -> bool:
            shown = self._shown.get(message) or Shown()
            if shown.has_file and not reply.attachment:
                reply = replace(reply, attachment=blank_strip())
            first, *rest = await self._lay_out(to, reply)
            if first.fingerprint != shown.fingerprint:
                # If no answer comes, we can't say what it shows.
                self._shown.put(message, replace(shown, fingerprint=None))
                request = partial(first.overwrite, self._client, message)
                await self._courier.deliver(to.chat, traffic, request)
            await self._finish(to, message, first, rest)
            return True

        try:
            return bool(await self._in_turn(to, reply, traffic, overwrite))
        except TelegramError as error:
            self._groups.report(to.chat, "edit a message", error)
            return False

    async def delete(self, message: MessageId) -> None:
        async with self._budget.line(message.chat):
            shown = self._shown.pop(message) or Shown()
            await self._remove([message, *(part for _, part in shown.overflow)])

    async def mention_in_passing(self, to: Destination, reply: Reply) -> None:
        """Send something minor. In a group it gives way to everything else, and may be dropped."""
        if not is_group(to.chat):
            await self.send(to, reply)
            return
        for _ in range(NOTICE_PATIENCE_SECONDS):
            if self._budget.has_spare(to.chat, NOTICE):
                break
            await self._budget.sleep(1)
        await self.send(to, reply, NOTICE)

    async def react(self, message: MessageId, reaction: Reaction) -> bool:
        emoji, traffic = REACTIONS[reaction]
        if not self._budget.has_spare(message.chat, traffic):
            return False
        request = partial(self._client.set_message_reaction, *message, emoji)
        try:
            return await self._courier.deliver(message.chat, traffic, request)
        except TelegramError as error:
            if not says(error, "reaction_invalid"):
                self._groups.report(message.chat, "react", error)
            return False

    async def _in_turn(
        self, to: Destination, reply: Reply, traffic: Traffic, act: Callable[[Reply], Awaitable[T]]
    ) -> T | None:
        """Act when the chat's turn comes, settling for less of the reply if Telegram insists."""
        if reply.private and is_group(to.chat):
            raise ValueError("A private reply can't go to a group.")
        if traffic.reserve and not self._budget.has_spare(to.chat, traffic):
            return None
        async with self._budget.line(to.chat):
            tried = [reply]
            while True:
                try:
                    return await act(tried[-1])
                except TelegramError as error:
                    lesser = second_best(tried[-1], error)
                    if lesser is None or lesser in tried:
                        raise
                    tried.append(lesser)

    async def _lay_out(self, to: Destination, reply: Reply) -> list[Letter]:
        if to.origin and reply.buttons:
            return Letter.lay_out(reply, await self._passes.issue_handle(to.chat, to.origin))
        return Letter.lay_out(reply, None)

    async def _finish(
        self, to: Destination, message: MessageId, first: Letter, rest: Sequence[Letter]
    ) -> None:
        """Bring the rest of a long text up to date, and note what the message now holds."""
        overflow = list((self._shown.get(message) or Shown()).overflow)
        if [mark for mark, _ in overflow] != [letter.fingerprint for letter in rest]:
            await self._remove([part for _, part in overflow])
            overflow.clear()
            try:
                for letter in rest:
                    request = partial(letter.post, self._client, replace(to, reply_to=None))
                    part = await self._courier.deliver(to.chat, RESULT, request)
                    overflow.append((letter.fingerprint, part))
            except TelegramError as error:
                self._groups.report(to.chat, "finish a long message", error)
        self._shown.put(message, Shown(first.fingerprint, bool(first.attachment), tuple(overflow)))

    async def _remove(self, messages: Sequence[MessageId]) -> None:
        for message in messages:
            try:
                await self._delete_or_blank(message)
            except TelegramError as error:
                self._groups.report(message.chat, "delete a message", error)

    async def _delete_or_blank(self, message: MessageId) -> None:
        try:
            await self._courier.insist(partial(self._client.delete_message, *message))
        except TelegramError as error:
            if not says(error, "can't be deleted"):
                raise
            # After 48 hours a message can only be edited, but a reported picture must still go.
            blank = partial(Letter("", blank_strip()).overwrite, self._client, message)
            await self._courier.deliver(message.chat, RESULT, blank)

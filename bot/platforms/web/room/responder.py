"""Puts the hat's answers to one request into the room."""

from dataclasses import dataclass

from bot.game.chat import Reaction, Reply, Text
from bot.platforms.web.room.history import Message
from bot.platforms.web.room.players import Player
from bot.platforms.web.room.room import Room


@dataclass(frozen=True)
class RoomResponder:
    room: Room
    player: Player
    typed: Message | None = None
    pressed: Message | None = None

    async def reply(self, reply: Reply) -> str | None:
        return self.room.post(Message(reply, only_for=self.player.id if reply.private else None))

    async def update(self, reply: Reply) -> None:
        pressed = self.pressed
        if pressed is None or (reply.private and pressed.only_for is None):
            await self.reply(reply)
        elif not self.room.edit(pressed.id, reply):
            self.room.post(Message(reply, only_for=pressed.only_for))

    async def notice(self, text: Text) -> None:
        self.room.post(Message(Reply(text), only_for=self.player.id, is_notice=True))

    async def react(self, reaction: Reaction) -> bool:
        return self.typed is not None and self.room.react(self.typed.id, reaction)

    async def is_admin(self) -> bool:
        return self.player.is_owner

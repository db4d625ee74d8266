"""Answers a request that came from a page, by posting where its link was made."""

from dataclasses import dataclass

from bot.game.chat import Place, Platform, Reaction, Reply, Text


@dataclass(frozen=True)
class ToTheChat:
    platform: Platform
    place: Place

    async def reply(self, reply: Reply) -> str | None:
        return await self.platform.send(self.place, reply)

    async def update(self, reply: Reply) -> None:
        await self.reply(reply)

    async def notice(self, text: Text) -> None:
        await self.reply(Reply(text, quiet=True))

    async def react(self, reaction: Reaction) -> bool:
        return False

    async def is_admin(self) -> bool:
        return False

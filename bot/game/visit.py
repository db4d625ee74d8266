"""One request, with all that a command needs to answer it."""

from dataclasses import dataclass
from functools import cached_property

from bot.game.chat import Call, Person, Place, Press, Reply, Request, Text
from bot.game.chat_settings import ChatSettings
from bot.game.hosting.hosted import Hosted
from bot.game.hosting.referee import Referee
from bot.game.posts import Post, record_showing, render
from bot.game.refusal import RefusalError
from bot.game.rounds.guessing import is_live
from bot.game.services import Services
from bot.game.voice import Voice
from storage import Database
from storage.chats import Chat


@dataclass(frozen=True)
class Visit:
    services: Services
    referee: Referee
    request: Request
    chat: Chat
    game: Hosted | None
    """The party game in this channel."""
    banned: bool

    @property
    def db(self) -> Database:
        return self.services.db

    @property
    def voice(self) -> Voice:
        return self.services.voice

    @property
    def sender(self) -> Person:
        return self.request.sender

    @property
    def place(self) -> Place:
        return self.request.place

    @cached_property
    def settings(self) -> ChatSettings:
        return ChatSettings(**self.chat.settings)

    @cached_property
    def now(self) -> float:
        return self.services.clock()

    @property
    def chat_is_guessing(self) -> bool:
        """This channel has a round with a secret word."""
        return self.game is not None and is_live(self.game.match.round)

    def option(self, name: str) -> str:
        action = self.request.action
        return action.arguments.get(name, "").strip() if isinstance(action, Call) else ""

    async def is_admin(self) -> bool:
        return await self.request.responder.is_admin()

    @property
    def is_operator(self) -> bool:
        return not self.sender.anonymous and self.sender.key in self.services.operators

    def require_person(self) -> None:
        if self.sender.anonymous:
            raise RefusalError("anonymous")

    async def send(self, post: Post) -> None:
        """Answer. A private post is public where that can't be helped, so it holds no secret."""
        reply = await render(self.services, self.chat, post)
        if post.private and not self.request.discreet:
            reply = Reply(reply.text, reply.attachment, reply.buttons, quiet=True)
        message_id = await self.request.responder.reply(reply)
        await record_showing(self.services, reply, self.place.channel, message_id)

    async def confide(self, post: Post) -> None:
        """Answer with a secret: here if nobody else would see it, or else in a whisper."""
        if self.request.discreet:
            await self.send(post)
        else:
            reply = await render(self.services, self.chat, post)
            platform = self.services.platforms[self.place.platform]
            await platform.whisper(self.place, self.sender.id, reply)

    async def revise(self, post: Post) -> None:
        """Replace the message whose button was pressed, or else answer."""
        if isinstance(self.request.action, Press):
            await self.request.responder.update(await render(self.services, self.chat, post))
        else:
            await self.send(post)

    async def tell(self, text: Text) -> None:
        """Say something short to the sender, disturbing nobody else if possible."""
        if isinstance(self.request.action, Press):
            await self.request.responder.notice(text)
        else:
            await self.send(Post(text, private=True))

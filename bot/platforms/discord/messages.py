"""What an ordinary message asks of the game, and how it is answered."""

import re
from collections.abc import Sequence

import discord

from bot.game.chat import (
    Call,
    Command,
    OptionKind,
    Place,
    Reaction,
    Reply,
    Request,
    Say,
    Text,
    Upload,
)
from bot.platforms.discord.channels import Channels
from bot.platforms.discord.places import person_of, place_of
from bot.platforms.discord.uploads import upload_on

EMOJI = {Reaction.RIGHT: "✅", Reaction.NEAR: "🤏"}

_TYPED_COMMAND = re.compile(r"/(\w+)(?:\s+(.*))?", re.DOTALL)


class MessageResponder:
    def __init__(self, message: discord.Message, place: Place, channels: Channels) -> None:
        self._message = message
        self._place = place
        self._channels = channels

    async def reply(self, reply: Reply) -> str | None:
        return await self._channels.send(self._place, reply, answering=self._message)

    async def update(self, reply: Reply) -> None:
        await self.reply(reply)

    async def notice(self, text: Text) -> None:
        await self.reply(Reply(text, quiet=True))

    async def react(self, reaction: Reaction) -> bool:
        return await self._channels.react(self._place, self._message, EMOJI[reaction])

    async def is_admin(self) -> bool:
        author = self._message.author
        if not isinstance(author, discord.Member):
            return self._place.direct
        return self._message.channel.permissions_for(author).manage_messages


class Heard:
    """A person's message, as it concerns the hat."""

    def __init__(self, message: discord.Message, hat_id: int) -> None:
        self._message = message
        guild = message.guild
        self._place = place_of(guild.id if guild else None, message.channel.id)
        # Discord offers the hat's role beside the hat, under the same name.
        role = f"|<@&{guild.self_role.id}>" if guild and guild.self_role else ""
        text, mentions = re.subn(rf"(?:<@!?{hat_id}>{role})[,:]?\s*", "", message.content)
        self._text = text.strip()
        self._mentioned = mentions > 0
        quoted = message.reference.resolved if message.reference else None
        self._quoted = quoted if isinstance(quoted, discord.Message) else None
        self._answers_hat = self._quoted is not None and self._quoted.author.id == hat_id

    @property
    def withheld(self) -> bool:
        """Whether it is meant for the hat, but Discord has blanked what it is about."""
        if self._answers_hat:
            return _is_blank(self._message)
        points = self._mentioned and not self._text and upload_on(self._message) is None
        return points and self._quoted is not None and _is_blank(self._quoted)

    def request(self, commands: Sequence[Command], channels: Channels) -> Request:
        addressed = self._place.direct or self._mentioned or self._answers_hat
        action: Call | Say = Say(self._text, addressed)
        # A reply to the hat's own picture is a guess at it, not a picture to read.
        borrows = self._mentioned and not self._answers_hat
        if addressed and (typed := _TYPED_COMMAND.fullmatch(self._text)):
            name = typed[1].lower()
            command = next((each for each in commands if each.name == name), Command(name, ""))
            action = command.parse(typed[2] or "")
            borrows = any(option.kind is OptionKind.FILE for option in command.options)
        return Request(
            id=str(self._message.id),
            place=self._place,
            sender=person_of(self._message.author),
            action=action,
            responder=MessageResponder(self._message, self._place, channels),
            upload=upload_on(self._message) or (self._quoted_upload() if borrows else None),
            discreet=self._place.direct,
        )

    def _quoted_upload(self) -> Upload | None:
        if not self._quoted:
            return None
        return upload_on(self._quoted, borrowed=self._quoted.author.id != self._message.author.id)


def _is_blank(message: discord.Message) -> bool:
    return not (
        message.content
        or message.attachments
        or message.embeds
        or message.stickers
        or message.message_snapshots
    )

"""What a message means: a command, a word to the hat, or talk among the players."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from telegram import Chat, Message, MessageEntity, User

from bot.game.chat import Call, Command, Say

COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<typed>.*)", re.ASCII | re.DOTALL)


@dataclass(frozen=True)
class Reading:
    action: Call | Say
    typed: str = ""
    """All that follows a command's name."""
    points_at: Message | None = None
    """The message whose file the sender means, if their own has none."""


def read(message: Message, hat: User, commands: Sequence[Command]) -> Reading | None:
    """Return None for a service message, or a command that is meant for another bot."""
    if not (message.text or message.effective_attachment):
        return None
    direct = message.chat.type == Chat.PRIVATE
    mention = rf"(?<![\w/])@{hat.username}\b ?"
    text, mentions = re.subn(mention, "", message.text or message.caption or "", flags=re.I)
    text = text.strip()
    replied = _replied_to(message)

    entities = (*message.entities, *message.caption_entities)
    has_command = any(entity.type == MessageEntity.BOT_COMMAND for entity in entities)
    if has_command and (match := COMMAND.fullmatch(text)):
        name, bot, typed = match["name"].lower(), match["bot"], match["typed"].strip()
        if bot and bot.lower() != (hat.username or "").lower():
            return None
        if command := next((known for known in commands if known.name == name), None):
            return Reading(command.parse(typed), typed, replied)
        return Reading(Call(name), typed, replied) if direct or bot or mentions else None

    # An answer to the hat's own picture is a guess, not a request to look at it.
    if replied and replied.from_user == hat:
        return Reading(Say(text, addressed=True))
    addressed = direct or mentions > 0
    return Reading(Say(text, addressed), points_at=replied if addressed else None)


def _replied_to(message: Message) -> Message | None:
    # In a forum, whatever is not a reply is sent as a reply to the topic's first message.
    replied = message.reply_to_message
    return None if replied is None or replied.forum_topic_created else replied

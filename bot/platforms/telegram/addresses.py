"""Telegram's ids for chats, topics and messages, and the game's names for them."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from telegram import Message, User

from bot.game.chat import Person, Place

NAME = "telegram"
SUPERGROUP_BASE = -(10**12)
PAST_THE_LAST_MESSAGE = 999_999_999


def is_group(chat: int) -> bool:
    return chat < 0


def place_at(chat: int, topic: int | None = None) -> Place:
    return Place(NAME, str(chat), str(topic or ""), direct=not is_group(chat))


def topic_of(place: Place) -> int | None:
    return int(place.channel) if place.channel else None


def place_of(message: Message) -> Place:
    # An ordinary chain of replies has a thread id too.
    topic = message.message_thread_id if message.is_topic_message else None
    return place_at(message.chat_id, topic)


def person_of(user: User) -> Person:
    return Person(NAME, str(user.id), user.full_name)


def author_of(message: Message) -> Person | None:
    """Return None for a bot."""
    if chat := message.sender_chat:
        return Person(NAME, str(chat.id), chat.effective_name or "", anonymous=True)
    user = message.from_user
    return person_of(user) if user and not user.is_bot else None


def group_link(place: Place) -> str | None:
    """A link that opens the group for its members. A basic group has none."""
    number = SUPERGROUP_BASE - int(place.chat)
    if number <= 0:
        return None
    return f"https://t.me/c/{number}/{place.channel or PAST_THE_LAST_MESSAGE}"


class MessageId(NamedTuple):
    """A message's number means nothing without its chat: a new supergroup counts from one."""

    chat: int
    number: int

    @classmethod
    def parse(cls, text: str) -> Self:
        chat, number = text.split(":")
        return cls(int(chat), int(number))

    def __str__(self) -> str:
        return f"{self.chat}:{self.number}"


@dataclass(frozen=True)
class Destination:
    chat: int
    topic: int | None = None
    reply_to: int | None = None
    origin: Place | None = None
    """The group that a private exchange belongs to, where its buttons count as pressed."""

    @classmethod
    def of(cls, place: Place, reply_to: int | None = None) -> Self:
        return cls(int(place.chat), topic_of(place), reply_to)

    @classmethod
    def within(cls, chat: int, place: Place) -> Self:
        """The place itself, or the private chat in which someone carries on from it."""
        return cls.of(place) if str(chat) == place.chat else cls(chat, origin=place)

"""The people, chats and messages that the stand-in holds."""

import itertools
from dataclasses import dataclass, field

from tests.platforms.telegram.standin.entities import covered

HAT = {"id": 7000000001, "is_bot": True, "first_name": "Doodlehat", "username": "DoodlehatBot"}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL_BOT = {"id": 136817688, "is_bot": True, "first_name": "Channel"}

next_in_order = itertools.count().__next__


@dataclass
class Posted:
    raw: dict
    """As the Bot API describes it."""
    chat: "Chat" = field(repr=False)
    file: bytes | None = field(default=None, repr=False)
    silent: bool = False
    edits: int = 0
    reaction: str | None = None
    order: int = field(default_factory=next_in_order)
    buttons_order: int = field(default_factory=next_in_order)

    @property
    def number(self):
        return self.raw["message_id"]

    @property
    def text(self):
        return self.raw.get("text") or self.raw.get("caption", "")

    @property
    def topic(self):
        return self.raw["message_thread_id"] if self.raw.get("is_topic_message") else None

    @property
    def buttons(self):
        rows = self.raw.get("reply_markup", {}).get("inline_keyboard", [])
        return [button for row in rows for button in row]

    @property
    def marks(self):
        """Each entity's type, with the text that it covers."""
        entities = self.raw.get("entities") or self.raw.get("caption_entities", [])
        return [(entity["type"], covered(self.text, entity)) for entity in entities]


@dataclass
class Chat:
    raw: dict
    admins: list = field(default_factory=list)
    hat_is_admin: bool = False
    allows_reactions: bool = True
    allows_media: bool = True
    open: bool = True
    """The hat may write here. A private chat opens when its person first writes."""
    blocked: bool = False
    moved_to: int | None = None
    messages: dict = field(default_factory=dict)
    topics: dict = field(default_factory=dict)
    received: list = field(default_factory=list)
    """Every request whose contents reached this chat."""
    traffic: list = field(default_factory=list)
    """The time, the kind and the text of each message, edit and reaction from the hat."""
    pinged: list = field(default_factory=list)
    count: int = 0

    @property
    def id(self):
        return self.raw["id"]

    @property
    def from_hat(self):
        return [posted for posted in self.messages.values() if posted.raw["from"] == HAT]

    def add(self, author, date, content, topic=None, reply_to=None):
        self.count += 1
        raw = {"message_id": self.count, "date": date, "chat": self.raw, "from": author, **content}
        if topic:
            raw |= {"message_thread_id": topic, "is_topic_message": True}
            reply_to = reply_to or self.topics[topic]
        elif reply_to and self.raw["type"] == "supergroup":
            raw["message_thread_id"] = reply_to.raw.get("message_thread_id", reply_to.number)
        if reply_to:
            raw["reply_to_message"] = without(reply_to.raw, "reply_to_message")
        self.messages[self.count] = Posted(raw, self)
        return self.messages[self.count]


@dataclass
class Answer:
    """What became of a press."""

    person: dict
    answered: bool = False
    text: str = ""
    alert: bool = False
    url: str = ""
    order: int = 0


def without(mapping, *keys):
    return {key: value for key, value in mapping.items() if key not in keys}

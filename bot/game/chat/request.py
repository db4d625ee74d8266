"""What people send the hat."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.game.chat.platform import Responder


@dataclass(frozen=True)
class Place:
    platform: str
    chat: str
    """The server or group, which owns boards and settings; or the direct conversation."""
    channel: str = ""
    """The channel, thread or topic, which holds one game at a time. May be empty."""
    direct: bool = False
    """A conversation between the hat and one person."""

    @property
    def chat_key(self) -> str:
        return f"{self.platform}:{self.chat}"


@dataclass(frozen=True)
class Person:
    platform: str
    id: str
    name: str
    anonymous: bool = False
    """An id that many people share. It is never scored and never an operator."""

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.id}"


class UploadError(Exception):
    """A file could not be fetched. The message is a sentence for its sender."""


@dataclass(frozen=True)
class Upload:
    """A file that is not fetched until the game wants it."""

    read: Callable[[], Awaitable[bytes]]
    """Raises `UploadError`, at once if the file is past the platform's limit."""
    size: int | None = None
    borrowed: bool = False
    """It is on another person's message, which the sender replied to or picked."""
    animated: bool = False
    """It was sent as a GIF, and the platform has made a video of it."""


@dataclass(frozen=True)
class Call:
    """A command."""

    name: str
    arguments: Mapping[str, str] = field(default_factory=dict)
    """Its text options by name, as typed. A file option arrives as the request's upload."""


@dataclass(frozen=True)
class Press:
    """A button."""

    data: str
    message_id: str | None = None
    text: str = ""
    """What was typed, if the button asks for text."""


@dataclass(frozen=True)
class Say:
    """A new message that is no command. An edit is never delivered."""

    text: str
    """Without the mention of the hat."""
    addressed: bool
    """It is direct, mentions the hat or replies to it."""


@dataclass(frozen=True)
class Request:
    id: str
    """Unique on its platform, and the same if the event is delivered again."""
    place: Place
    """For a press, where the button was, even if the answer goes to a private conversation."""
    sender: Person
    action: Call | Press | Say
    responder: "Responder"
    upload: Upload | None = None
    discreet: bool = False
    """The responder can send a reply that nobody but the sender sees."""

"""What the hat sends."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.chat.text import Text

MAX_BUTTON_DATA = 48
MAX_PRIVATE_BUTTON_DATA = 24
"""Small enough to travel in a signed start link."""


class Ask(StrEnum):
    TEXT = "text"
    PICTURE = "picture"


@dataclass(frozen=True)
class Button:
    label: str
    data: str = ""
    """ASCII that comes back in a `Press`. It is never secret and never trusted."""
    url: str = ""
    """Makes this a link. It is relative only on a platform with `local_pages`."""
    primary: bool = False
    private: bool = False
    """The press must arrive as a `discreet` request."""
    asks: Ask | None = None
    """Collect text or a picture first, and deliver it with the press.

    Such a button is only ever a shortcut, so a platform that has no forms leaves it out.
    """


class AttachmentKind(StrEnum):
    PICTURE = "picture"
    ANIMATION = "animation"
    DOCUMENT = "document"


@dataclass(frozen=True)
class Attachment:
    data: bytes = field(repr=False)
    name: str
    description: str = ""
    kind: AttachmentKind = AttachmentKind.PICTURE


@dataclass(frozen=True)
class Reply:
    text: Text
    attachment: Attachment | None = None
    buttons: Sequence[Sequence[Button]] = ()
    """At most five rows of five."""
    private: bool = False
    """For the sender alone. Only a `discreet` request may be answered so."""
    quiet: bool = False
    """Deliver it without a notification."""
    drawings: Sequence[str] = field(default=(), repr=False)
    """The ids of those that can be reported on it. No platform needs them."""


class Reaction(StrEnum):
    RIGHT = "right"
    NEAR = "near"

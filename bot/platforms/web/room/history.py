"""The room's recent messages. They live in memory only."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.game.chat import Attachment, Reaction, Reply
from bot.platforms.web.room.players import Player

MAX_MESSAGES = 300
MAX_ATTACHMENT_BYTES = 24 * 1024 * 1024


def new_id() -> str:
    """Make an id that no earlier run has used: the game may remember one across a restart."""
    return secrets.token_hex(8)


@dataclass
class Message:
    content: Reply
    author: Player | None = None
    """None for the hat."""
    only_for: str | None = None
    """The id of the one player who may see it."""
    is_notice: bool = False
    upload: str | None = None
    """The sending page's own name for a file that came with it. The file is not kept."""
    reaction: Reaction | None = None
    attachment_version: int = 0
    id: str = field(default_factory=new_id)

    def is_visible_to(self, player_id: str) -> bool:
        return self.only_for in (None, player_id)

    @property
    def attachment(self) -> Attachment | None:
        return self.content.attachment


class History:
    def __init__(self) -> None:
        self._messages: dict[str, Message] = {}

    def __iter__(self) -> Iterator[Message]:
        return iter(list(self._messages.values()))

    def get(self, message_id: str) -> Message | None:
        return self._messages.get(message_id)

    def put(self, message: Message) -> None:
        self._messages[message.id] = message

    def pop(self, message_id: str) -> Message | None:
        return self._messages.pop(message_id, None)

    def overflow(self) -> list[Message]:
        """Return the oldest messages, which must go for the rest to fit. The newest never does."""
        messages = list(self)
        size = 0
        for kept, message in enumerate(reversed(messages)):
            size += len(message.attachment.data) if message.attachment else 0
            if kept == MAX_MESSAGES or (kept and size > MAX_ATTACHMENT_BYTES):
                return messages[:-kept]
        return []

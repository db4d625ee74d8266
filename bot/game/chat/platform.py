"""What the game needs from a platform.

No method here raises for a delivery that failed. Each waits out flood control, logs what it
could not send, and says so in its result.
"""

from typing import Protocol

from bot.game.chat.reply import Reaction, Reply
from bot.game.chat.request import Place
from bot.game.chat.text import Text


class Responder(Protocol):
    """Answers one request. The game may call it several times, or not at all."""

    async def reply(self, reply: Reply) -> str | None:
        """Send an answer, and return its id. Raise ValueError sooner than publish a private one."""

    async def update(self, reply: Reply) -> None:
        """Replace the message whose button was pressed; for any other request, reply."""

    async def notice(self, text: Text) -> None:
        """Tell the sender something short and not secret, as quietly as the platform can."""

    async def react(self, reaction: Reaction) -> bool:
        """Mark the sender's message. Return False where the request is no message."""

    async def is_admin(self) -> bool:
        """Whether the sender moderates this chat. In a direct conversation, they do."""


class Platform(Protocol):
    name: str
    frame_seconds: float
    """The least time between two frames of a growing drawing."""
    local_pages: bool
    """Its players are on our own server, so the canvas needs no public address."""

    async def send(self, place: Place, reply: Reply) -> str | None:
        """Post an ordinary message, and return its id."""

    async def edit(self, place: Place, message_id: str, reply: Reply) -> bool:
        """Replace a message's text, picture and buttons. Return False if it is gone."""

    async def send_frame(self, place: Place, message_id: str, reply: Reply) -> bool:
        """Edit, but only if the rate budget has room to spare now. Return whether it was sent."""

    async def delete(self, place: Place, message_id: str) -> None: ...

    async def whisper(self, place: Place, person_id: str, reply: Reply) -> bool:
        """Go on with the private exchange that a person opened from `place`, if it is open."""

    async def hears_everything(self, place: Place) -> bool:
        """Whether plain messages there reach the hat."""

    def link_to(self, place: Place) -> str | None:
        """An address that opens the place, for the canvas's way back."""

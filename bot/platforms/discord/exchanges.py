"""The ways back to a person in private, for as long as Discord keeps them open."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.game.chat import Place, Reply
from bot.platforms.discord.channels import Channels
from bot.platforms.recent import Recent

if TYPE_CHECKING:
    from bot.platforms.discord.interaction_responder import InteractionResponder

TOKEN_SECONDS = 15 * 60 - 10
"""How long an interaction can be answered, less the time that a request may take."""


class Exchanges:
    def __init__(
        self, channels: Channels, clock: Callable[[], float], direct: Recent[str, Place]
    ) -> None:
        self._channels = channels
        self.by_person: Recent[tuple[Place, str], InteractionResponder] = Recent(
            clock, TOKEN_SECONDS
        )
        self.by_message: Recent[str, InteractionResponder] = Recent(clock, TOKEN_SECONDS)
        """Only the interaction that sent an ephemeral message can change it."""
        self.direct = direct
        """Discord's policy forbids a direct message to anyone who did not write first."""

    async def whisper(self, place: Place, person_id: str, reply: Reply) -> bool:
        reply = replace(reply, private=True)
        responder = self.by_person.get((place, person_id))
        if responder and await responder.reply(reply):
            return True
        direct = place if place.direct else self.direct.get(person_id)
        return direct is not None and await self._channels.send(direct, reply) is not None

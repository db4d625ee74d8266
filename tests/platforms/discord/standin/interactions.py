"""An interaction's life: one response within three seconds, then follow-ups for 15 minutes."""

import time

from tests.platforms.discord.standin.limits import check_message
from tests.platforms.discord.standin.world import EPHEMERAL, LOADING, Refusal

COMMAND, BUTTON, FORM = 2, 3, 5
MESSAGE, THINK, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
RESPONSES = {
    COMMAND: (MESSAGE, THINK, MODAL),
    BUTTON: (MESSAGE, THINK, DEFER_UPDATE, UPDATE, MODAL),
    FORM: (MESSAGE, THINK, DEFER_UPDATE, UPDATE),
}


class Interaction:
    def __init__(self, world, clock, kind, user, channel, pressed=None):
        self._world, self._clock = world, clock
        self.id = world.new_id()
        self.token = f"interaction-token-{self.id}"
        self.kind, self.user, self.channel, self.pressed = kind, user, channel, pressed
        self.respond_by = time.monotonic() + 3
        self._expires = clock() + 15 * 60
        self.response = None
        self.form = None
        self._original = None
        self._sent = []

    def respond(self, body, files):
        if self.response:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() > self.respond_by:
            raise Refusal(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind not in RESPONSES[self.kind]:
            raise Refusal(400, 50035, "Invalid Form Body: a response of the wrong type")
        if kind in (MESSAGE, UPDATE):
            check_message(data, files)
        if kind == MESSAGE:
            self._original = self._world.write(self._new(data.get("flags", 0)), data, files)
        elif kind == THINK:
            self._original = self._new(data.get("flags", 0) | LOADING)
        elif kind == MODAL:
            self.form = data
        else:
            self._original = self.pressed
            if kind == UPDATE:
                self._world.write(self.pressed, data, files)
        self.response = kind
        summary = {"id": self.id, "type": self.kind}
        if kind not in (MESSAGE, UPDATE):
            return {"interaction": summary}
        return {
            "interaction": summary | {"response_message_id": self._original.id},
            "resource": {"type": kind, "message": self._world.payload(self._original)},
        }

    def follow_up(self, body, files):
        self._check_token()
        check_message(body, files)
        # The first follow-up takes the place of a placeholder, and its audience too.
        if self._original and self._original.flags & LOADING:
            self._original.deleted = False
            return self._world.write(self._original, body, files)
        return self._world.write(self._new(body.get("flags", 0)), body, files)

    def message(self, message_id):
        self._check_token()
        own = {message.id: message for message in self._sent} | {"@original": self._original}
        if not (message := own.get(message_id)) or message.deleted:
            raise Refusal(404, 10008, "Unknown Message")
        return message

    def _check_token(self):
        if not self.response:
            raise Refusal(404, 10015, "Unknown Webhook")
        if self._clock() >= self._expires:
            raise Refusal(401, 50027, "Invalid Webhook Token")

    def _new(self, flags):
        only_for = self.user if flags & EPHEMERAL else None
        message = self._world.add_message(
            self.channel, self._world.hat, flags=flags, only_for=only_for, from_interaction=True
        )
        self._sent.append(message)
        return message

"""The REST operations that the hat uses, with Discord's rules for each."""

from tests.platforms.discord.standin.limits import check_message
from tests.platforms.discord.standin.world import APPLICATION, EPHEMERAL, GENERAL, THREAD, Refusal

ENTRY_POINT = 4
CONTENT_ALLOWED = 1 << 19

COMMANDS = "/applications/{application_id}/commands"
MESSAGES = "/channels/{channel_id}/messages"
MESSAGE = MESSAGES + "/{message_id}"
CALLBACK = "/interactions/{interaction_id}/{interaction_token}/callback"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


class Api:
    def __init__(self, world, gateway):
        self._world = world
        self._gateway = gateway
        self.commands = []
        self.syncs = 0
        self.interactions = {}
        self.endpoint_url = None
        self.ownership = {}
        self.hidden_channels = set()
        self._by_nonce = {}

    def routes(self):
        """Each operation's method, path as in the OpenAPI description, handler and rate bucket."""
        return [
            ("GET", "/users/@me", lambda **_: self._world.hat.payload(), None),
            ("GET", "/oauth2/applications/@me", self._application, None),
            ("GET", COMMANDS, lambda **_: self.commands, None),
            ("PUT", COMMANDS, self._overwrite_commands, None),
            ("POST", MESSAGES, self._send, "send"),
            ("PATCH", MESSAGE, self._edit, "edit"),
            ("DELETE", MESSAGE, self._delete, "delete"),
            ("PUT", MESSAGE + "/reactions/{emoji_name}/@me", self._react, "react"),
            ("POST", CALLBACK, self._respond, None),
            ("POST", WEBHOOK, self._follow_up, None),
            ("PATCH", WEBHOOK + "/messages/{message_id}", self._edit, None),
            ("DELETE", WEBHOOK + "/messages/{message_id}", self._delete, None),
        ]

    def _application(self, **_):
        return {
            "id": APPLICATION,
            "name": "Doodlehat",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self._world.hat.payload(),
            "verify_key": "",
            "flags": CONTENT_ALLOWED * self._gateway.content_allowed,
            "interactions_endpoint_url": self.endpoint_url,
            **self.ownership,
        }

    def _overwrite_commands(self, body, **_):
        def entry_points(commands):
            return [command["name"] for command in commands if command["type"] == ENTRY_POINT]

        if entry_points(self.commands) != entry_points(body):
            raise Refusal(400, 50240, "You cannot remove this app's Entry Point command")
        for command in body:
            required = [option["required"] for option in command.get("options", ())]
            if required != sorted(required, reverse=True):
                raise Refusal(400, 50035, "Required options must be placed before the others")
        self.commands = [{"id": self._world.new_id()} | command for command in body]
        self.syncs += 1
        return self.commands

    def _send(self, channel_id, body, files, **_):
        if channel_id in self.hidden_channels:
            raise Refusal(403, 50001, "Missing Access")
        if body.get("enforce_nonce") and body["nonce"] in self._by_nonce:
            return self._world.payload(self._by_nonce[body["nonce"]])
        reference = body.get("message_reference")
        self._require(
            channel_id,
            send_messages=channel_id == GENERAL,
            send_messages_in_threads=channel_id == THREAD,
            attach_files=files,
            read_message_history=reference,
        )
        if any(user.direct == channel_id and not user.accepts_direct for user in self._world.users):
            raise Refusal(403, 50007, "Cannot send messages to this user")
        check_message(body, files)
        quotes = self._world.messages[str(reference["message_id"])] if reference else None
        if quotes and quotes.deleted and reference.get("fail_if_not_exists", True):
            raise Refusal(400, 50035, "Invalid Form Body: unknown message_reference")
        flags = body.get("flags", 0) & ~EPHEMERAL
        message = self._world.add_message(channel_id, self._world.hat, quotes=quotes, flags=flags)
        self._by_nonce[body.get("nonce")] = message
        return self._world.payload(self._world.write(message, body, files))

    def _edit(self, body, files, **where):
        message = self._find(**where)
        self._require(where.get("channel_id"), attach_files=files)
        check_message(body, files)
        return self._world.payload(self._world.write(message, body, files))

    def _delete(self, **where):
        self._find(**where).deleted = True

    def _react(self, emoji_name, **where):
        self._require(where["channel_id"], add_reactions=True, read_message_history=True)
        self._find(**where).reactions.append(emoji_name)

    def _respond(self, interaction_token, body, files, **_):
        return self.interactions[interaction_token].respond(body, files)

    def _follow_up(self, webhook_token, body, files, **_):
        return self._world.payload(self.interactions[webhook_token].follow_up(body, files))

    def _find(self, message_id, channel_id=None, webhook_token=None, **_):
        if webhook_token:
            return self.interactions[webhook_token].message(message_id)
        message = self._world.messages.get(message_id)
        if not message or message.deleted or message.only_for or message.channel != channel_id:
            raise Refusal(404, 10008, "Unknown Message")
        return message

    def _require(self, channel_id, **needs):
        granted = self._world.hat_permissions
        lacking = [name for name, needed in needs.items() if needed and not getattr(granted, name)]
        if lacking and channel_id in (GENERAL, THREAD):
            raise Refusal(403, 50013, f"Missing Permissions: {lacking}")

"""One server with a channel and a thread, its people and messages, and their payloads."""

import itertools
import json
import re
from dataclasses import dataclass, field

from discord import Permissions

APPLICATION, HAT, GENERAL, THREAD, HAT_ROLE, MODERATORS = map(str, range(1001, 1007))
GUILD = str(1 << 22)
"""Of two shards, it is on the second."""
TOKEN = "stand.in.token"
EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
INVITED = 274878024768
WHEN = "2026-01-01T00:00:00+00:00"


class Refusal(Exception):  # noqa: N818
    def __init__(self, status, code, message, **more):
        self.status = status
        self.body = {"code": code, "message": message, **more}


@dataclass(eq=False)
class User:
    id: str
    name: str
    direct: str = ""
    """The id of their conversation with the hat."""
    admin: bool = False
    bot: bool = False
    accepts_direct: bool = True

    def payload(self):
        account = {"id": self.id, "username": f"user{self.id}", "discriminator": "0"}
        return account | {"global_name": self.name, "avatar": None, "bot": self.bot}

    def membership(self):
        roles = [HAT_ROLE] if self.id == HAT else [MODERATORS] * self.admin
        return {"roles": roles, "joined_at": WHEN, "flags": 0}


@dataclass(eq=False)
class Message:
    id: str
    channel: str
    author: User
    content: str = ""
    attachments: list = field(default_factory=list)
    components: list = field(default_factory=list)
    embeds: list = field(default_factory=list)
    extra: dict = field(default_factory=dict)
    flags: int = 0
    quotes: "Message | None" = None
    pings: set = field(default_factory=set)
    only_for: User | None = None
    from_interaction: bool = False
    deleted: bool = False
    reactions: list = field(default_factory=list)
    versions: list = field(default_factory=list)
    """Each body that the hat wrote to it, as JSON."""

    @property
    def buttons(self):
        return [button for row in self.components for button in row["components"]]

    def visible_to(self, user):
        return self.channel in (GENERAL, THREAD, user.direct) and self.only_for in (None, user)


class World:
    def __init__(self):
        self.address = ""
        self.hat = User(HAT, "Doodlehat", bot=True)
        self.hat_permissions = Permissions(INVITED)
        self.users = []
        self.messages = {}
        self.files = {}
        self._ids = itertools.count(10**17)

    def new_id(self):
        return str(next(self._ids))

    def add_user(self, name, **traits):
        self.users.append(User(self.new_id(), name, direct=self.new_id(), **traits))
        return self.users[-1]

    def add_message(self, channel, author, **fields):
        message = Message(self.new_id(), channel, author, **fields)
        self.messages[message.id] = message
        return message

    def add_file(self, data, name="picture.png", **more):
        file_id = self.new_id()
        self.files[f"attachments/{file_id}"] = data
        url = f"{self.address}/cdn/attachments/{file_id}"
        described = {"id": file_id, "filename": name, "size": len(data), "url": url}
        return described | {"proxy_url": url, "width": 1 if name.endswith(".png") else None} | more

    def file_on(self, message):
        return self.files[f"attachments/{message.attachments[0]['id']}"]

    def write(self, message, body, files):
        """Apply what the hat sent. As on Discord, what an edit leaves out stays."""
        message.content = body.get("content", message.content) or ""
        message.components = body.get("components", message.components)
        if "attachments" in body:
            message.attachments = [
                self.add_file(files[int(a["id"])], a["filename"], description=a.get("description"))
                for a in body["attachments"]
            ]
        if message.flags & LOADING:
            message.flags &= ~LOADING
            message.versions.clear()
        message.pings |= _pinged(message, body.get("allowed_mentions"))
        message.versions.append(json.dumps(body, ensure_ascii=False))
        return message

    def payload(self, message, readable=lambda message: True):
        held = {name: getattr(message, name) for name in ("attachments", "embeds", "components")}
        if not readable(message):
            held = {name: [] for name in held}
        payload = held | {
            "id": message.id,
            "channel_id": message.channel,
            "type": 19 if message.quotes else 0,
            "author": message.author.payload(),
            "content": message.content if readable(message) else "",
            "mentions": [self.hat.payload()] * (HAT in message.pings),
            "flags": message.flags,
            "timestamp": WHEN,
        }
        if quoted := message.quotes:
            payload["message_reference"] = {"message_id": quoted.id, "channel_id": quoted.channel}
            payload["referenced_message"] = self.payload(quoted, readable)
        return payload | message.extra

    def channel_payload(self, channel):
        if channel == GENERAL:
            return {"id": channel, "type": 0, "name": "general", "position": 0}
        if channel != THREAD:
            return {"id": channel, "type": 1}
        state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": WHEN}
        thread = {"id": channel, "type": 11, "name": "art", "parent_id": GENERAL, "owner_id": HAT}
        return thread | {"message_count": 0, "member_count": 1, "thread_metadata": state}

    def guild_payload(self):
        moderating = Permissions(view_channel=True, send_messages=True, manage_messages=True)
        hat_role = {"permissions": str(self.hat_permissions.value), "tags": {"bot_id": HAT}}
        return {
            "id": GUILD,
            "name": "Studio",
            "owner_id": "1",
            "unavailable": False,
            "roles": [
                {"id": GUILD, "name": "@everyone", "permissions": "0"},
                {"id": MODERATORS, "name": "Moderators", "permissions": str(moderating.value)},
                {"id": HAT_ROLE, "name": self.hat.name} | hat_role,
            ],
            "channels": [self.channel_payload(GENERAL)],
            "threads": [self.channel_payload(THREAD)],
            "members": [self.hat.membership() | {"user": self.hat.payload()}],
        }


def _pinged(message, allowed):
    """Everything pings unless the request says otherwise."""
    allowed = allowed or {"parse": ["users", "roles", "everyone"], "replied_user": True}
    listed = set(map(str, allowed.get("users", ())))
    found = {
        "users": set(re.findall(r"<@!?(\d+)>", message.content)),
        "roles": set(re.findall(r"<@&(\d+)>", message.content)),
        "everyone": set(re.findall(r"@(everyone|here)", message.content)),
    }
    pinged = (found["users"] & listed).union(*(found[kind] for kind in allowed.get("parse", ())))
    if message.quotes and allowed.get("replied_user"):
        pinged.add(message.quotes.author.id)
    return pinged

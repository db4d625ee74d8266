"""What one person does in Discord's app. Each action returns when the hat has answered."""

import re

from discord import Permissions

from tests.platforms.discord.standin.interactions import BUTTON, COMMAND, FORM, Interaction
from tests.platforms.discord.standin.world import APPLICATION, GENERAL, GUILD, HAT

SLASH, RIGHT_CLICK = 1, 3
TEXT_INPUT, LABEL = 4, 18


class App:
    def __init__(self, standin, user, deliver):
        self._standin = standin
        self._world = standin.world
        self._deliver = deliver
        self.user = user

    async def write(self, content="", *, channel=GENERAL, picture=None, ping=True, **fields):
        """Send a message. One that `quotes` another pings its author unless told not to."""
        if picture is not None:
            fields["attachments"] = [self._world.add_file(picture)]
        message = self._world.add_message(channel, self.user, content=content, **fields)
        message.pings = set(re.findall(r"<@!?(\d+)>", content))
        if ping and message.quotes and not message.quotes.from_interaction:
            message.pings.add(message.quotes.author.id)
        await self._deliver("MESSAGE_CREATE", self._event(message))
        return message

    async def write_directly(self, content="", **fields):
        return await self.write(content, channel=self.user.direct, **fields)

    async def correct(self, message, content):
        message.content = content
        await self._standin.gateway.dispatch("MESSAGE_UPDATE", self._event(message))

    async def slash(self, name, /, *, channel=GENERAL, **values):
        command = self._command(SLASH, name)
        kinds = {option["name"]: option["type"] for option in command["options"]}
        data = {"id": command["id"], "name": name, "type": SLASH, "options": []}
        for option, value in values.items():
            if isinstance(value, bytes):
                value = self._resolve(data, value)
            data["options"].append({"name": option, "type": kinds[option], "value": value})
        return await self._interact(COMMAND, channel, data)

    async def right_click(self, message, name):
        command = self._command(RIGHT_CLICK, name)
        data = {"id": command["id"], "name": name, "type": RIGHT_CLICK, "target_id": message.id}
        data["resolved"] = {"messages": {message.id: self._world.payload(message)}}
        return await self._interact(COMMAND, message.channel, data)

    async def press(self, message, label):
        assert message.visible_to(self.user)
        button = next(button for button in message.buttons if label in button["label"])
        data = {"custom_id": button["custom_id"], "component_type": 2}
        return await self._interact(BUTTON, message.channel, data, message)

    async def submit(self, opened, answer):
        """Fill in the form that an interaction opened, with text or a file."""
        (label,) = opened.form["components"]
        field = {key: label["component"][key] for key in ("type", "custom_id")}
        data = {"custom_id": opened.form["custom_id"]}
        assert isinstance(answer, str) == (field["type"] == TEXT_INPUT)
        if isinstance(answer, str):
            field["value"] = answer
        else:
            field["values"] = [self._resolve(data, answer)]
        data["components"] = [{"type": LABEL, "id": 1, "component": field | {"id": 2}}]
        return await self._interact(FORM, opened.channel, data, opened.pressed)

    def _command(self, kind, name):
        return {(each["type"], each["name"]): each for each in self._standin.api.commands}[
            kind, name
        ]

    def _resolve(self, data, picture):
        attachment = self._world.add_file(picture)
        data["resolved"] = {"attachments": {attachment["id"]: attachment}}
        return attachment["id"]

    def _event(self, message):
        direct = message.channel == self.user.direct
        everything = direct or self._standin.gateway.shows_content
        event = self._world.payload(
            message, lambda each: everything or HAT in each.pings or each.author.id == HAT
        )
        return event if direct else event | {"guild_id": GUILD, "member": self.user.membership()}

    async def _interact(self, kind, channel, data, pressed=None):
        standin, user = self._standin, self.user
        interaction = Interaction(self._world, standin.clock, kind, user, channel, pressed)
        standin.api.interactions[interaction.token] = interaction
        event = {
            "id": interaction.id,
            "application_id": APPLICATION,
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "attachment_size_limit": 10 * 1024 * 1024,
            "channel": self._world.channel_payload(channel),
            "data": data,
        }
        if pressed:
            event["message"] = self._world.payload(pressed)
        if channel == user.direct:
            event |= {"context": 1, "user": user.payload()}
        else:
            permissions = str(Permissions(manage_messages=user.admin).value)
            member = user.membership() | {"user": user.payload(), "permissions": permissions}
            event |= {"context": 0, "guild_id": GUILD, "member": member}
        await self._deliver("INTERACTION_CREATE", event)
        if not interaction.response:
            standin.refusals.append(f"The application did not respond to {data}.")
        return interaction

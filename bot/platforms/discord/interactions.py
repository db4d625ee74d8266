"""What a slash command, a right-click, a button or a form asks of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

import discord
from discord import AppCommandOptionType, AppCommandType, InteractionType

from bot.game.chat import Call, Command, Press, Upload
from bot.platforms.discord.buttons import form_for, pressed_button
from bot.platforms.discord.commands import menu_name
from bot.platforms.discord.uploads import upload_of, upload_on


@dataclass(frozen=True)
class Asked:
    action: Call | Press
    upload: Upload | None
    private: bool


def read_interaction(
    interaction: discord.Interaction, commands: Sequence[Command]
) -> Asked | discord.ui.Modal:
    """Return what is asked, or the form that must be filled in first."""
    data = cast(dict[str, Any], interaction.data)
    if interaction.type is not InteractionType.application_command:
        return _press(interaction, data)
    if data["type"] == AppCommandType.message.value:
        return _right_click(interaction, data, commands)
    arguments = {
        option["name"]: str(option["value"])
        for option in data.get("options", ())
        if option["type"] == AppCommandOptionType.string.value
    }
    private = any(command.private for command in commands if command.name == data["name"])
    return Asked(Call(data["name"], arguments), _attached(interaction, data), private)


def _press(interaction: discord.Interaction, data: dict[str, Any]) -> Asked | discord.ui.Modal:
    message = interaction.message
    button = pressed_button(data["custom_id"], message)
    if button.asks and interaction.type is InteractionType.component:
        return form_for(button, data["custom_id"])
    typed = "".join(label["component"].get("value", "") for label in data.get("components", ()))
    press = Press(button.data, str(message.id) if message else None, typed)
    return Asked(press, _attached(interaction, data), button.private)


def _right_click(
    interaction: discord.Interaction, data: dict[str, Any], commands: Sequence[Command]
) -> Asked:
    # Discord may go on offering a command that the game has since dropped.
    unknown = Command(data["name"], help="")
    command = next((command for command in commands if menu_name(command) == data["name"]), unknown)
    target = discord.Message(
        state=interaction._state,
        channel=interaction.client.get_partial_messageable(interaction.channel_id or 0),
        data=data["resolved"]["messages"][data["target_id"]],
    )
    upload = upload_on(target, borrowed=target.author.id != interaction.user.id)
    return Asked(Call(command.name), upload, command.private)


def _attached(interaction: discord.Interaction, data: dict[str, Any]) -> Upload | None:
    for attachment in data.get("resolved", {}).get("attachments", {}).values():
        return upload_of(discord.Attachment(data=attachment, state=interaction._state))
    return None

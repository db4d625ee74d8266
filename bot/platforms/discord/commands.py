"""The game's commands as slash commands and right-click commands."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

import discord
from discord import AppCommandOptionType, AppCommandType

from bot.game import Game
from bot.game.chat import Command, Option, OptionKind, Role
from bot.platforms.discord.lengths import shorten

NAME_LENGTH = 32
HELP_LENGTH = 100
MOST_CHOICES = 25
ENTRY_POINT = 4
SERVERS_AND_DIRECT = {"integration_types": [0], "contexts": [0, 1]}
"""Installed to a server, and usable there and in direct messages with the hat."""


async def sync_commands(client: discord.Client, application_id: int, game: Game) -> None:
    """Overwrite the application's commands, unless they are as they were last time."""
    declared = _declarations(game.commands)
    digest = hashlib.sha256(json.dumps(declared).encode()).hexdigest()
    key = f"discord:commands:{application_id}"
    existing: list[Any] = await client.http.get_global_commands(application_id)
    # Discord refuses a list that leaves out an Activity's Entry Point.
    kept = [command for command in existing if command.get("type") == ENTRY_POINT]
    # Another program with the same token may have put its own there since.
    intact = {each["name"] for each in existing} == {each["name"] for each in declared + kept}
    if intact and await game.recall(key) == digest:
        return
    await client.http.bulk_upsert_global_commands(application_id, declared + kept)
    await game.remember(key, digest)


def menu_name(command: Command) -> str | None:
    return shorten(command.menu_label, NAME_LENGTH) if command.menu_label else None


def _declarations(commands: Sequence[Command]) -> list[dict[str, Any]]:
    # Nobody starts a conversation with a command on Discord.
    slashes = [_slash(command) for command in commands if command.name != "start"]
    menus = [
        {"type": AppCommandType.message.value, "name": name} | _availability(command)
        for command in commands
        if (name := menu_name(command))
    ]
    return slashes + menus


def _slash(command: Command) -> dict[str, Any]:
    required_first = sorted(command.options, key=lambda option: not option.required)
    return {
        "type": AppCommandType.chat_input.value,
        "name": command.name,
        "description": shorten(command.help, HELP_LENGTH),
        "options": [_option(option) for option in required_first],
    } | _availability(command)


def _availability(command: Command) -> dict[str, Any]:
    moderators = discord.Permissions(manage_messages=True).value
    needed = moderators if command.role is Role.ADMIN else None
    return {**SERVERS_AND_DIRECT, "default_member_permissions": needed}


def _option(option: Option) -> dict[str, Any]:
    is_file = option.kind is OptionKind.FILE
    declared: dict[str, Any] = {
        "type": (AppCommandOptionType.attachment if is_file else AppCommandOptionType.string).value,
        "name": option.name,
        "description": shorten(option.help, HELP_LENGTH),
        "required": option.required,
    }
    # With more choices than Discord lists, the option is typed freely.
    if 0 < len(option.choices) <= MOST_CHOICES:
        declared["choices"] = [{"name": choice, "value": choice} for choice in option.choices]
    return declared

"""The command menu, made from the game's declarations."""

import asyncio
import logging
from collections.abc import Sequence

from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
)
from telegram.error import TelegramError

from bot.game.chat import Command, Role
from bot.platforms.telegram.client import Client, describe

log = logging.getLogger(__name__)


async def publish_menu(client: Client, commands: Sequence[Command]) -> None:
    """Commands work without a menu, so a failure is only logged."""

    async def publish(scope: BotCommandScope, offered: Sequence[Command]) -> None:
        entries = [
            BotCommand(command.name, command.help[: BotCommand.MAX_DESCRIPTION])
            for command in offered
        ]
        try:
            await client.set_my_commands(entries, scope)
        except TelegramError as error:
            log.warning("Could not set Telegram's command menu: %s", describe(error))

    for_anyone = [command for command in commands if command.role is Role.ANYONE]
    await asyncio.gather(
        publish(BotCommandScopeDefault(), for_anyone),
        publish(BotCommandScopeAllChatAdministrators(), commands),
        publish(BotCommandScopeAllPrivateChats(), commands),
    )

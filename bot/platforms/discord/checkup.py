"""Checks the token and the application's switches, without opening a gateway session."""

import discord

from bot.platforms.discord.gateway import PORTAL, Gateway
from bot.platforms.errors import StartupError
from bot.platforms.findings import Finding, Grade


async def check(token: str) -> list[Finding]:
    client = Gateway()
    try:
        application = await client.log_in(token)
    except StartupError as error:
        return [Finding(Grade.FIX, str(error))]
    finally:
        await client.close()
    accepted = Finding(Grade.OK, f"Discord accepts the token of {application.name}.")
    hears = Finding(Grade.OK, "Message Content Intent is on: the hat hears plain guesses.")
    return [
        accepted,
        *([hears] if client.intents.message_content else []),
        *shortcomings(client, application),
    ]


def shortcomings(client: Gateway, application: discord.AppInfo) -> list[Finding]:
    found = []
    if not client.intents.message_content:
        advice = (
            "To let the hat hear plain guesses on Discord, turn on Message Content Intent at "
            f"{PORTAL}/{application.id}/bot and start again."
        )
        found.append(Finding(Grade.NOTE, advice))
    if application.interactions_endpoint_url:
        advice = (
            "Discord's commands and buttons won't reach the hat until you clear Interactions "
            f"Endpoint URL at {PORTAL}/{application.id}/information"
        )
        found.append(Finding(Grade.FIX, advice))
    return found

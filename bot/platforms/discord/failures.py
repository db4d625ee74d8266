"""Calls to Discord that may fail without stopping the game."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

NETWORK_ERRORS = (aiohttp.ClientError, OSError)


def is_outage(error: Exception) -> bool:
    return isinstance(error, (discord.DiscordServerError, *NETWORK_ERRORS))


@contextmanager
def trying_to(what: str) -> Iterator[None]:
    """Log a failed call and carry on. The error's own text is left out: it may quote a token."""
    try:
        yield
    except discord.HTTPException as error:
        log.warning("Discord refused to %s (HTTP %s, code %s).", what, error.status, error.code)
    except NETWORK_ERRORS as error:
        log.warning("Could not reach Discord to %s (%s).", what, type(error).__name__)
    except RuntimeError as error:
        # aiohttp has no class for this, and the game goes on after the hat has left Discord.
        if str(error) != "Session is closed":
            raise
        log.warning("Could not %s: the hat has left Discord.", what)

"""The Bot API client, set up so that neither the token nor a message reaches a log."""

import logging
import re
from typing import Any, cast

from telegram import Bot, Update
from telegram.error import BadRequest, Forbidden, TelegramError
from telegram.request import HTTPXRequest

PUBLIC_API = "https://api.telegram.org"
READ_SECONDS = 20
UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)

RawUpdate = dict[str, Any]


class Client(Bot):
    def __init__(self, token: str, api: str) -> None:
        # httpx logs addresses, which hold the token. The library logs whole messages.
        for name in ("httpx", "httpcore"):
            logging.getLogger(name).setLevel(logging.WARNING)
        logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
        request = HTTPXRequest(read_timeout=READ_SECONDS, pool_timeout=READ_SECONDS)
        super().__init__(
            token,
            base_url=f"{api}/bot",
            base_file_url=f"{api}/file/bot",
            request=request,
            get_updates_request=request,
        )

    async def raw_updates(self, offset: int | None, seconds: int) -> list[RawUpdate]:
        """Poll without parsing: `get_updates` fails for ever on a batch with one odd update."""
        query = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        updates = await self._post("getUpdates", query, read_timeout=seconds + READ_SECONDS)
        return cast("list[RawUpdate]", updates)


def describe(error: Exception) -> str:
    """Name a failure for the log, without anything that it quotes from the request."""
    if isinstance(error, BadRequest | Forbidden):
        return re.sub(r"""(?<=\s)b?['"].*""", "…", error.message, flags=re.DOTALL)
    return type(error.__cause__ or error).__name__


def says(error: TelegramError, *phrases: str) -> bool:
    """Whether Telegram gave one of these reasons, which have no codes."""
    return any(phrase in error.message.lower() for phrase in phrases)

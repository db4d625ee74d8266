"""The pictures on a message, fetched only when the game reads them."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import discord

from bot.game.chat import Upload, UploadError
from bot.platforms.discord.failures import trying_to

MOST_BYTES = 25 * 1024 * 1024
FETCH_SECONDS = 60

TOO_LARGE = "That file is over 25 MB, which is the most that I can take."
UNREACHABLE = "I couldn't fetch that file from Discord. Please send it again."


def upload_of(attachment: discord.Attachment, *, borrowed: bool = False) -> Upload:
    return _upload(attachment.read, attachment.size, borrowed)


def upload_on(message: discord.Message, *, borrowed: bool = False) -> Upload | None:
    """Find the file that a message is about: attached, a sticker, a preview, or forwarded."""
    sources: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    for source in sources:
        if source.attachments:
            # Discord measures whatever it can show, so a picture goes before a document.
            first = min(source.attachments, key=lambda attachment: attachment.width is None)
            return upload_of(first, borrowed=borrowed)
        for sticker in source.stickers:
            if sticker.format is not discord.StickerFormatType.lottie:
                return _upload(sticker.read, None, borrowed)
        for embed in source.embeds:
            picture = embed.thumbnail if embed.type in ("image", "gifv") else embed.image
            # Only Discord's own copy is fetched, never an address that a player chose.
            if picture.proxy_url:
                return _upload(partial(_download, picture.proxy_url), None, borrowed)
    return None


def _upload(fetch: Callable[[], Awaitable[bytes]], size: int | None, borrowed: bool) -> Upload:
    async def read() -> bytes:
        if size and size > MOST_BYTES:
            raise UploadError(TOO_LARGE)
        with trying_to("hand over a file"):
            async with asyncio.timeout(FETCH_SECONDS):
                return await fetch()
        raise UploadError(UNREACHABLE)

    return Upload(read, size, borrowed)


async def _download(url: str) -> bytes:
    """Fetch a file of unknown size, and stop at the limit."""
    data = bytearray()
    async with aiohttp.request("GET", url, raise_for_status=True) as response:
        async for chunk in response.content.iter_any():
            data += chunk
            if len(data) > MOST_BYTES:
                raise UploadError(TOO_LARGE)
    return bytes(data)

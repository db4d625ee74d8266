"""The file on a message, fetched only if the game asks for it."""

import logging

from telegram import Animation, Document, Message, PhotoSize, Sticker, Video, VideoNote
from telegram.error import TelegramError

from bot.game.chat import Upload, UploadError
from bot.platforms.telegram.client import describe, says
from bot.platforms.telegram.courier import Courier

log = logging.getLogger(__name__)

MAX_BYTES = 20 * 1024 * 1024
TOO_BIG = "That file is over 20 MB, the most that Telegram lets me fetch. Send a smaller one."
UNAVAILABLE = "Telegram wouldn't hand me that file. Send it again."

File = PhotoSize | Document | Sticker | Animation | Video | VideoNote


def upload_on(message: Message, courier: Courier, *, borrowed: bool = False) -> Upload | None:
    file = _file_on(message)
    if file is None:
        return None

    async def fetch() -> bytes:
        _check_size(file.file_size)
        found = await file.get_file()
        _check_size(found.file_size)
        return bytes(await found.download_as_bytearray())

    async def read() -> bytes:
        try:
            return await courier.insist(fetch)
        except TelegramError as error:
            log.warning("Could not fetch a file from Telegram: %s", describe(error))
            # The cause may hold the file's address, and so the token.
            raise UploadError(TOO_BIG if says(error, "too big") else UNAVAILABLE) from None

    return Upload(read, file.file_size, borrowed, animated=isinstance(file, Animation))


def _check_size(size: int | None) -> None:
    if size and size > MAX_BYTES:
        raise UploadError(TOO_BIG)


def _file_on(message: Message) -> File | None:
    if message.photo:
        return max(message.photo, key=lambda size: size.width * size.height)
    if sticker := message.sticker:
        return (
            (sticker.thumbnail or sticker) if sticker.is_video or sticker.is_animated else sticker
        )
    # An animation sets `document` too, so it must come first.
    return message.animation or message.video or message.video_note or message.document

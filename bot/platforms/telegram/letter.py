"""A reply laid out for Telegram, and the request that sends or edits each kind of message."""

import io
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from PIL import Image
from telegram import (
    InlineKeyboardMarkup,
    InputMediaAnimation,
    InputMediaDocument,
    InputMediaPhoto,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.game.chat import Attachment, AttachmentKind, Reply
from bot.platforms.links import is_local, spell_out_links
from bot.platforms.telegram.addresses import Destination, MessageId
from bot.platforms.telegram.buttons import keyboard
from bot.platforms.telegram.client import Client, says
from bot.platforms.telegram.markup import MAX_CAPTION, MAX_TEXT, pages

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
INPUT_MEDIA: dict[
    AttachmentKind, type[InputMediaPhoto | InputMediaAnimation | InputMediaDocument]
] = {
    AttachmentKind.PICTURE: InputMediaPhoto,
    AttachmentKind.ANIMATION: InputMediaAnimation,
    AttachmentKind.DOCUMENT: InputMediaDocument,
}


@dataclass(frozen=True)
class Letter:
    """One message."""

    html: str
    attachment: Attachment | None = None
    keyboard: InlineKeyboardMarkup | None = None
    quiet: bool = True

    @classmethod
    def lay_out(cls, reply: Reply, handle: str | None) -> list[Self]:
        """The first message has the file and the buttons. Any others hold the rest of the text."""
        reply = spell_out_links(reply, is_local)
        first, *rest = pages(reply.text, MAX_CAPTION if reply.attachment else MAX_TEXT)
        return [cls(first, reply.attachment, keyboard(reply, handle), reply.quiet), *map(cls, rest)]

    @property
    def fingerprint(self) -> int:
        return hash((self.html, self.attachment, self.keyboard and self.keyboard.to_json()))

    async def post(self, client: Client, to: Destination) -> MessageId:
        options: dict[str, Any] = {
            "message_thread_id": to.topic,
            "parse_mode": ParseMode.HTML,
            "reply_markup": self.keyboard,
            "disable_notification": self.quiet,
        }
        if to.reply_to:
            options["reply_parameters"] = ReplyParameters(
                to.reply_to, allow_sending_without_reply=True
            )
        if file := self.attachment:
            options |= {"caption": self.html, "filename": file.name}
            match file.kind:
                case AttachmentKind.PICTURE:
                    sending = client.send_photo(to.chat, file.data, **options)
                case AttachmentKind.ANIMATION:
                    sending = client.send_animation(to.chat, file.data, **options)
                case AttachmentKind.DOCUMENT:
                    sending = client.send_document(to.chat, file.data, **options)
        else:
            sending = client.send_message(
                to.chat, self.html, link_preview_options=NO_PREVIEW, **options
            )
        return MessageId(to.chat, (await sending).message_id)

    async def overwrite(self, client: Client, message: MessageId) -> None:
        options: dict[str, Any] = {
            "chat_id": message.chat,
            "message_id": message.number,
            "reply_markup": self.keyboard,
        }
        try:
            if file := self.attachment:
                media = INPUT_MEDIA[file.kind](
                    file.data, caption=self.html, parse_mode=ParseMode.HTML, filename=file.name
                )
                await client.edit_message_media(media, **options)
            else:
                await client.edit_message_text(
                    self.html, parse_mode=ParseMode.HTML, link_preview_options=NO_PREVIEW, **options
                )
        except TelegramError as error:
            if not says(error, "message is not modified"):
                raise


@cache
def blank_strip() -> Attachment:
    """What takes a picture's place when it is removed, since a picture can't become text."""
    png = io.BytesIO()
    Image.new("RGB", (640, 32), "#e9dfc8").save(png, "PNG")
    return Attachment(png.getvalue(), "blank.png")


def second_best(reply: Reply, error: TelegramError) -> Reply | None:
    """The reply changed to get past a refusal, if there is a way."""
    if says(error, "button url", "button_url") and any(b.url for r in reply.buttons for b in r):
        return spell_out_links(reply, lambda _: True)
    if reply.attachment:
        no_files = says(error, "not enough rights", "photo_", "image_process", "too large")
        return replace(reply, attachment=None) if no_files else None
    if says(error, "no text in the message"):
        return replace(reply, attachment=blank_strip())
    return None

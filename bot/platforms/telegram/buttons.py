"""Buttons as an inline keyboard, and the callback data that brings their presses back."""

import re
from dataclasses import dataclass
from typing import Self

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import KeyboardButtonStyle

from bot.game.chat import Button, Reply
from bot.game.chat.reply import MAX_BUTTON_DATA, MAX_PRIVATE_BUTTON_DATA
from bot.platforms.telegram.passes import HANDLE_LENGTH

CALLBACK = re.compile(
    rf"!(?P<private>[ -~]{{0,{MAX_PRIVATE_BUTTON_DATA}}})"
    rf"|(?:@(?P<handle>[\w-]{{{HANDLE_LENGTH}}}))?\.(?P<data>[ -~]{{0,{MAX_BUTTON_DATA}}})",
    re.ASCII,
)


@dataclass(frozen=True)
class Callback:
    data: str
    private: bool = False
    handle: str | None = None
    """Stands for the group that a button in a private chat belongs to."""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """Read callback data, which a modified app can set to anything."""
        if not (match := CALLBACK.fullmatch(text)):
            return None
        if match["private"] is not None:
            return cls(match["private"], private=True)
        return cls(match["data"], handle=match["handle"])

    def __str__(self) -> str:
        if self.handle:
            return f"@{self.handle}.{self.data}"
        return f"!{self.data}" if self.private else f".{self.data}"


def keyboard(reply: Reply, handle: str | None) -> InlineKeyboardMarkup | None:
    rows = [[_key(button, handle) for button in row if not button.asks] for row in reply.buttons]
    return InlineKeyboardMarkup([row for row in rows if row]) if any(rows) else None


def _key(button: Button, handle: str | None) -> InlineKeyboardButton:
    style = KeyboardButtonStyle.PRIMARY if button.primary else None
    if button.url:
        return InlineKeyboardButton(button.label, url=button.url, style=style)
    callback = Callback(button.data, button.private, handle)
    return InlineKeyboardButton(button.label, callback_data=str(callback), style=style)

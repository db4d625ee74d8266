"""Buttons as an inline keyboard, and the callback data that brings their presses back."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlsplit

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import KeyboardButtonStyle

from bot.game.chat import Button, Reply, Span
from bot.game.chat.reply import MAX_BUTTON_DATA, MAX_PRIVATE_BUTTON_DATA
from bot.platforms.telegram.passes import HANDLE_LENGTH

CALLBACK = re.compile(
    rf"!(?P<private>[ -~]{{0,{MAX_PRIVATE_BUTTON_DATA}}})"
    rf"|(?:@(?P<handle>[\w-]{{{HANDLE_LENGTH}}}))?\.(?P<data>[ -~]{{0,{MAX_BUTTON_DATA}}})",
    re.ASCII,
)
DOMAIN = re.compile(r".+\.[^\W\d_][\w-]+\.?")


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


def is_local(url: str) -> bool:
    """Whether the address has no domain name, for which Telegram refuses the whole message."""
    return not DOMAIN.fullmatch(urlsplit(url).hostname or "")


def spell_out_links(reply: Reply, refused: Callable[[str], bool]) -> Reply:
    """Move the link buttons that Telegram won't take into the text."""
    links = [link for row in reply.buttons for link in row if link.url and refused(link.url)]
    return replace(
        reply,
        text=(*reply.text, *(Span(f"\n{link.label}: {link.url}") for link in links)),
        buttons=[[button for button in row if button not in links] for row in reply.buttons],
    )


def _key(button: Button, handle: str | None) -> InlineKeyboardButton:
    style = KeyboardButtonStyle.PRIMARY if button.primary else None
    if button.url:
        return InlineKeyboardButton(button.label, url=button.url, style=style)
    callback = Callback(button.data, button.private, handle)
    return InlineKeyboardButton(button.label, callback_data=str(callback), style=style)

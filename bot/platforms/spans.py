"""Measuring and cutting text, as both Discord and Telegram need it."""

import unicodedata
from dataclasses import replace

from bot.game.chat import Text


def units(text: str) -> int:
    """Length in UTF-16, where an emoji counts as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in text)


def split(text: Text, count: int) -> tuple[Text, Text]:
    """The first so many characters, and the rest."""
    head, tail = [], []
    for span in text:
        if before := span.text[:count]:
            head.append(replace(span, text=before))
        if after := span.text[count:]:
            tail.append(replace(span, text=after))
        count -= len(before)
    return tuple(head), tuple(tail)

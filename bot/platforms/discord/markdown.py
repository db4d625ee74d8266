"""Spans as Discord's Markdown, in which every character of theirs stands for itself."""

import re
from itertools import groupby

from bot.game.chat import Span, Style, Text
from bot.platforms.spans import has_right_to_left

BREAK = "\N{ZERO WIDTH SPACE}"

_MARKS = {Style.PLAIN: "", Style.BOLD: "**", Style.ITALIC: "*"}
_INLINE_MARKUP = re.compile(r"[\\*_~`|<\[]")
_LINE_MARKUP = re.compile(r"^\s*(?:(?=[>#+-])|\d+(?=\.))")
_LINK = re.compile(r"(https?://[^\s<>]*[^\s<>.,:;!?\"')\]])")
# A backslash stops none of these: mentions, :emoji:, addresses and bare invites.
_JOINERS = re.compile(r"[@:.](?!\s)")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def markdown(text: Text) -> str:
    pieces: list[str] = []
    for style, spans in groupby(text, key=lambda span: span.style):
        lines = "".join(map(_literal, spans)).split("\n")
        piece = "\n".join(_styled(line, style) for line in lines)
        # Two styles' marks would read as one if they touched.
        touching = style is not Style.PLAIN and "".join(pieces).endswith(("*", "`"))
        pieces.append(BREAK + piece if touching else piece)
    return "".join(pieces)


def _literal(span: Span) -> str:
    if span.pings:
        return f"<@{span.pings}>"
    text = _defused(span.text) if span.foreign else span.text
    if span.style is Style.CODE:
        return text
    # A backslash would break the hat's own links, so they get brackets, which also stop previews.
    return "".join(
        f"<{part}>" if index % 2 else _INLINE_MARKUP.sub(r"\\\g<0>", part)
        for index, part in enumerate(_LINK.split(text))
    )


def _defused(text: str) -> str:
    """Keep a player's words from linking anywhere, or turning the rest of the line around."""
    text = _JOINERS.sub(rf"\g<0>{BREAK}", _DIRECTION_CONTROLS.sub("", text))
    if has_right_to_left(text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def _styled(line: str, style: Style) -> str:
    words = line.strip()
    if not words:
        return line
    if style is not Style.CODE:
        marked = _MARKS[style] + _LINE_MARKUP.sub(r"\g<0>\\", words) + _MARKS[style]
    elif "`" in words:
        marked = "``" + words.replace("`", f"{BREAK}`{BREAK}") + "``"
    else:
        marked = f"`{words}`"
    # A mark beside a space is no mark, so the spaces stay outside.
    return line.replace(words, marked, 1)

"""Spans as Telegram's HTML, cut into pieces that fit a message."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from bot.game.chat import Span, Style, Text, plain
from bot.platforms.spans import has_right_to_left, split

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_MARKED_SPANS = 50
"""Telegram ignores entities past the hundredth, and a span makes up to two."""

TAGS = {Style.BOLD: "b", Style.ITALIC: "i", Style.CODE: "code"}
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
MENTION = re.compile(r"((?<![\w/])@\w+)")
LINKABLE = re.compile(r"[@/]|[#$.]\S|\d[\d ()-]{5,}\d")


def pages(text: Text, first_limit: int) -> list[str]:
    """The text as HTML for one message, or for as many as it needs."""
    rest = tuple(safe for span in text for safe in _defuse(span) if safe.text)
    found: list[str] = []
    while plain(rest).strip():
        page, rest = split(rest, _break_point(rest, MAX_TEXT if found else first_limit))
        if plain(page).strip():
            found.append("".join(map(_html, page)))
    return found or [""]


def unformatted(text: Text) -> str:
    """The text for a toast, which has no markup and no links."""
    return "".join(safe.text for span in text for safe in _defuse(span))


def _defuse(span: Span) -> Iterator[Span]:
    # Telegram finds links, mentions and commands in any text, except in code or a link.
    if not span.foreign and not span.pings:
        for index, piece in enumerate(MENTION.split(span.text)):
            yield Span(piece, Style.CODE if index % 2 else span.style)
        return
    span = replace(span, text=DIRECTION_MARKS.sub("", span.text))
    if span.pings and span.pings.isdecimal():
        span = replace(span, style=Style.PLAIN) if span.style is Style.CODE else span
    else:
        span = Span(span.text, Style.CODE if LINKABLE.search(span.text) else span.style)
    if has_right_to_left(span.text):
        yield from (Span(ISOLATE), span, Span(END_ISOLATE))
    else:
        yield span


def _break_point(text: Text, limit: int) -> int:
    """How many characters go on this page: whole lines, or else whole words, if they can."""
    marked = [index for index, span in enumerate(text) if span.pings or span.style in TAGS]
    allowed = text[: marked[MAX_MARKED_SPANS]] if len(marked) > MAX_MARKED_SPANS else text
    fits = plain(allowed).encode("utf-16-le")[: 2 * limit].decode("utf-16-le", errors="ignore")
    if len(fits) < len(plain(text)):
        for gap in "\n ":
            if (index := fits.rfind(gap, len(fits) // 2)) >= 0:
                return index + 1
    return len(fits)


def _html(span: Span) -> str:
    markup = html.escape(span.text, quote=False)
    if tag := TAGS.get(span.style):
        markup = f"<{tag}>{markup}</{tag}>"
    return f'<a href="tg://user?id={span.pings}">{markup}</a>' if span.pings else markup

"""Fitting text into Discord's limits, without ever cutting through its markup."""

from bisect import bisect_right
from dataclasses import replace

from bot.game.chat import Span, Text, plain
from bot.platforms.discord.markdown import markdown
from bot.platforms.spans import split, units

MESSAGE_LENGTH = 2000


def shorten(label: str, limit: int) -> str:
    if units(label) <= limit:
        return label
    kept = bisect_right(range(1, limit), limit - 1, key=lambda count: units(label[:count]))
    return label[:kept] + "…"


def paginate(text: Text, most: int) -> list[Text]:
    """Split text into at most so many messages, and end in an ellipsis if some is left over."""
    # A mention is written as an id, so one character stands in for the name and is never split.
    rest = tuple(replace(span, text="@") if span.pings else span for span in text)
    pages: list[Text] = []
    while units(markdown(rest)) > MESSAGE_LENGTH:
        page, rest = split(rest, _page_end(rest))
        if len(pages) == most - 1:
            return [*pages, (*page, Span("…"))]
        pages.append(page)
    return [*pages, rest]


def _page_end(text: Text) -> int:
    """Count the characters that fit with an ellipsis, up to a line's end or a word's if near."""
    fitting = bisect_right(
        range(1, MESSAGE_LENGTH),
        MESSAGE_LENGTH - 1,
        key=lambda count: units(markdown(split(text, count)[0])),
    )
    characters = plain(text)
    for gap in "\n ":
        if (position := characters.rfind(gap, fitting // 2, fitting)) > 0:
            return position + 1
    return fitting

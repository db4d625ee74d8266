"""Link buttons that would have a whole message refused."""

import re
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlsplit

from bot.game.chat import Reply, Span

_DOMAIN = re.compile(r".+\.[^\W\d_][\w-]+\.?")


def is_local(url: str) -> bool:
    """Whether the address has no domain name."""
    return not _DOMAIN.fullmatch(urlsplit(url).hostname or "")


def spell_out_links(reply: Reply, refused: Callable[[str], bool]) -> Reply:
    """Move the link buttons that a service won't take into the text."""
    links = [link for row in reply.buttons for link in row if link.url and refused(link.url)]
    return replace(
        reply,
        text=(*reply.text, *(Span(f"\n{link.label}: {link.url}") for link in links)),
        buttons=[[button for button in row if button not in links] for row in reply.buttons],
    )

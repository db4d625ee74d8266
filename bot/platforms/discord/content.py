"""A reply as the arguments of discord.py's calls that send and edit."""

import io
from dataclasses import replace
from typing import Any

import discord

from bot.game.chat import Reply, Span, Style
from bot.platforms.discord.buttons import view_of
from bot.platforms.discord.lengths import paginate, shorten
from bot.platforms.discord.markdown import BREAK, markdown
from bot.platforms.links import is_local, spell_out_links

MOST_PAGES = 3
FILE_BYTES = 10 * 1024 * 1024
ALT_TEXT_LENGTH = 1024
URL_LENGTH = 512


def pages(reply: Reply) -> list[Reply]:
    """Split a reply into messages that fit. The last has the picture and the buttons."""
    reply = _within_limits(reply)
    *first, last = paginate(reply.text, MOST_PAGES)
    opening = [replace(reply, text=text, attachment=None, buttons=()) for text in first]
    return [*opening, replace(reply, text=last)]


def to_send(page: Reply) -> dict[str, Any]:
    return _shared(page) | {"files": _files(page), "silent": page.quiet}


def to_edit(reply: Reply) -> dict[str, Any]:
    reply = _within_limits(reply)
    (text,) = paginate(reply.text, most=1)
    return _shared(replace(reply, text=text)) | {"attachments": _files(reply)}


def without_attachment(reply: Reply, reason: str) -> Reply:
    note = Span(f"\n{reason}", Style.ITALIC)
    return replace(reply, text=(*reply.text, note), attachment=None)


def _within_limits(reply: Reply) -> Reply:
    reply = spell_out_links(reply, lambda url: is_local(url) or len(url) > URL_LENGTH)
    if reply.attachment and len(reply.attachment.data) > FILE_BYTES:
        return without_attachment(reply, "The file is over Discord's limit of 10 MB.")
    return reply


def _shared(page: Reply) -> dict[str, Any]:
    pinged = {int(span.pings) for span in page.text if span.pings}
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(person) for person in sorted(pinged)]
    return {
        # Discord refuses an empty message.
        "content": markdown(page.text).strip() or ("" if page.attachment else BREAK),
        "allowed_mentions": mentions,
        "view": view_of(page.buttons),
    }


def _files(reply: Reply) -> list[discord.File]:
    if not (attachment := reply.attachment):
        return []
    description = shorten(attachment.description, ALT_TEXT_LENGTH) or None
    return [discord.File(io.BytesIO(attachment.data), attachment.name, description=description)]

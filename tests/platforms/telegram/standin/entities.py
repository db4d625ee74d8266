"""Telegram's reading of text: its strict HTML, and what it turns into links by itself."""

import html
import re

from tests.platforms.telegram.standin.refusal import Refusal

MAX_ENTITIES = 100
TAG = re.compile(r'<(/?)(\w+)(?: href="([^"]*)")?>')
KINDS = {"b": "bold", "i": "italic", "code": "code", "a": "text_link"}
FOUND_ANYWHERE = {
    "url": r"(?:\w+://[^\s]+|(?<![\w@.])(?:[\w-]+\.)+[^\W\d_]{2,}(?:[/:#]\S*)?)",
    "email": r"[\w.]+@[\w-]+\.\w+",
    "bot_command": r"(?<![\w/])/[A-Za-z0-9_]+(?:@\w+)?",
    "mention": r"(?<![\w/])@[A-Za-z0-9_]{3,}",
    "hashtag": r"(?<!\w)#\w*[^\W\d]\w*",
    "cashtag": r"(?<!\w)\$[A-Z]{3,8}\b",
    "phone_number": r"\+\d[\d -]{6,}\d",
}


def units(text):
    return len(text.encode("utf-16-le")) // 2


def covered(text, entity):
    start = 2 * entity["offset"]
    return text.encode("utf-16-le")[start : start + 2 * entity["length"]].decode("utf-16-le")


def parse_html(markup):
    """The text that is shown, and its entities."""
    text, entities, open_tags, position = "", [], [], 0
    while (start := markup.find("<", position)) >= 0:
        text += html.unescape(markup[position:start])
        tag = TAG.match(markup, start)
        if not tag or tag[2] not in KINDS:
            raise Refusal(f"can't parse entities: Unsupported start tag at byte offset {start}")
        if not tag[1]:
            open_tags.append((tag[2], units(text), tag[3]))
        elif open_tags and open_tags[-1][0] == tag[2]:
            entities.append(_entity(*open_tags.pop(), end=units(text)))
        else:
            raise Refusal(f"can't parse entities: Unmatched end tag at byte offset {start}")
        position = tag.end()
    if open_tags:
        raise Refusal("can't parse entities: Can't find end tag corresponding to start tag")
    text = (text + html.unescape(markup[position:])).rstrip()
    entities = [entity for entity in entities if entity["length"]][:MAX_ENTITIES]
    return text, find_entities(text, entities)


def find_entities(text, given=()):
    """Add links, mentions and commands, except over code or another link."""
    entities = list(given)
    for kind, pattern in FOUND_ANYWHERE.items():
        for match in re.finditer(pattern, text):
            start, length = units(text[: match.start()]), units(match[0])
            if not any(
                other["type"] not in ("bold", "italic")
                and other["offset"] < start + length
                and start < other["offset"] + other["length"]
                for other in entities
            ):
                entities.append({"type": kind, "offset": start, "length": length})
    return sorted(entities, key=lambda entity: entity["offset"])


def _entity(tag, start, href, end):
    entity = {"type": KINDS[tag], "offset": start, "length": end - start}
    if href and (user := re.fullmatch(r"tg://user\?id=(\d+)", href)):
        person = {"id": int(user[1]), "is_bot": False, "first_name": "Player"}
        return entity | {"type": "text_mention", "user": person}
    return entity | ({"url": href} if href else {})

"""Reads a message as Discord's apps do: the first rule that matches at each point wins."""

import re
from dataclasses import dataclass, field

INVISIBLE = re.compile("[\u200b\u2066-\u2069]")
RULES = {
    "escape": r"\\([^0-9A-Za-z\s])",
    "fence": r"```(.+?)```",
    "code": r"(?<!`)``(?!`)(.+?)(?<!`)``(?!`)|`([^`]+)`(?!`)",
    "mention": r"<@!?(\d+)>",
    "link": r"<(https?://[^\s>]+)>|(https?://[^\s<]+|discord\.gg/\w+)",
    "tag": r"(<(?:[#/:]|@&|[at]:)[^>]+>|@everyone|@here|:\w+:)",
    "masked": r"\[(.+?)\]\(.+?\)",
    "bold": r"\*\*((?:\\.|[^\\])+?)\*\*(?!\*)",
    "italic": r"\*(?=\S)((?:\\.|[^\\*])+?)(?<!\s)\*(?!\*)|_((?:\\.|[^\\_])+?)_",
    "strike": r"~~(.+?)~~",
    "spoiler": r"\|\|(.+?)\|\|",
    "block": r"(?:^|(?<=\n)) *(?:#{1,3}|-#|>|>>>|[-*+]|\d+\.) ()",
    "text": r"(.)",
}
_RULES = [(name, re.compile(rule, re.DOTALL)) for name, rule in RULES.items()]


@dataclass
class Reading:
    text: str = ""
    effects: list = field(default_factory=list)
    """The name and the text of everything that is not plain."""


def read(content, names=None):
    reading, position = Reading(), 0
    while position < len(content):
        name, match = next((n, m) for n, rule in _RULES if (m := rule.match(content, position)))
        position, inner = match.end(), match[match.lastindex]
        if name in ("bold", "italic"):
            nested = read(inner, names)
            inner = nested.text
            reading.effects += nested.effects
        elif name == "mention":
            inner = (names or {}).get(inner, inner)
        inner = INVISIBLE.sub("", inner)
        reading.text += inner
        if name not in ("escape", "text"):
            reading.effects.append((name, inner))
    return reading

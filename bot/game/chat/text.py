"""Message text as spans, never as markup, so that nothing a player writes can become markup."""

from dataclasses import dataclass
from enum import StrEnum


class Style(StrEnum):
    PLAIN = "plain"
    BOLD = "bold"
    ITALIC = "italic"
    CODE = "code"


@dataclass(frozen=True)
class Span:
    text: str
    """Shown as it is. The platform escapes it."""
    style: Style = Style.PLAIN
    pings: str | None = None
    """The id of the person to notify, whose name `text` is. Nothing else may ping."""
    foreign: bool = False
    """A player wrote it, so it must not turn into a link, a mention or a command."""


Text = tuple[Span, ...]


def plain(text: Text) -> str:
    return "".join(span.text for span in text)

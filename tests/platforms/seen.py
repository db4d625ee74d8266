"""A message as a player sees it, on any platform."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SeenButton:
    label: str
    url: str = ""


@dataclass
class Seen:
    id: str
    text: str
    """With the platform's markup and escapes taken out."""
    buttons: list[SeenButton] = field(default_factory=list)
    picture: bytes | None = field(default=None, repr=False)
    edits: int = 0

"""A command's one declaration, from which every platform's menu and `/help` are made."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.chat.request import Call


class OptionKind(StrEnum):
    TEXT = "text"
    FILE = "file"


class Role(StrEnum):
    """Who may use a command. The game checks it; a platform uses it only to tidy its menu."""

    ANYONE = "anyone"
    ADMIN = "admin"
    OPERATOR = "operator"


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    kind: OptionKind = OptionKind.TEXT
    required: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Command:
    name: str
    help: str
    options: tuple[Option, ...] = ()
    role: Role = Role.ANYONE
    private: bool = False
    """Its answer is usually for the sender alone, which some platforms must know in advance."""
    menu_label: str | None = None
    """Offer it under this label on a message's own menu, to read that message's picture."""

    def parse(self, typed: str) -> Call:
        """Read what was typed after the name: a word for each option, and the rest for the last."""
        names = [option.name for option in self.options if option.kind is OptionKind.TEXT]
        values = typed.strip().split(maxsplit=len(names) - 1)
        return Call(self.name, dict(zip(names, values, strict=False)))

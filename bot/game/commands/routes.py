"""How a module declares its commands and buttons."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.game.chat import Command, Role
from bot.game.visit import Visit

CommandHandler = Callable[[Visit], Awaitable[None]]
ButtonHandler = Callable[[Visit, str], Awaitable[None]]
"""Is given what follows the verb and its colon in the button's data."""


@dataclass(frozen=True)
class Route:
    handler: ButtonHandler
    role: Role
    always: bool
    """It works for banned players, and where the hat doesn't play."""


@dataclass
class Routes:
    commands: list[Command] = field(default_factory=list)
    calls: dict[str, Route] = field(default_factory=dict)
    presses: dict[str, Route] = field(default_factory=dict)

    def command(
        self, command: Command, *, always: bool = False
    ) -> Callable[[CommandHandler], CommandHandler]:
        def declare(handler: CommandHandler) -> CommandHandler:
            self.commands.append(command)
            self.calls[command.name] = Route(lambda visit, _: handler(visit), command.role, always)
            return handler

        return declare

    def button(
        self, *verbs: str, role: Role = Role.ANYONE, always: bool = False
    ) -> Callable[[ButtonHandler], ButtonHandler]:
        def declare(handler: ButtonHandler) -> ButtonHandler:
            self.presses |= dict.fromkeys(verbs, Route(handler, role, always))
            return handler

        return declare

    def include(self, other: "Routes") -> None:
        self.commands += other.commands
        self.calls |= other.calls
        self.presses |= other.presses

"""`/start` and `/help`."""

from collections.abc import Sequence

from bot.game.chat import Button, Command, Role, Text
from bot.game.commands.routes import Routes
from bot.game.posts import Post
from bot.game.visit import Visit
from bot.game.voice import joined


def routes_listing(commands: Sequence[Command]) -> Routes:
    routes = Routes()

    @routes.command(Command("help", "See what the hat can do", private=True))
    async def show_help(visit: Visit) -> None:
        def rows(role: Role) -> list[Text]:
            listed = [c for c in commands if c.role is role and c.name not in routes.calls]
            return [visit.voice("help.row", name=c.name, help=c.help) for c in listed]

        lines = [visit.voice("help.intro"), *rows(Role.ANYONE)]
        if await visit.is_admin():
            lines += [visit.voice("help.admins"), *rows(Role.ADMIN)]
        if visit.is_operator:
            lines += rows(Role.OPERATOR)
        await visit.send(Post(joined(lines), private=True))

    @routes.command(Command("start", "Meet the hat"))
    async def start(visit: Visit) -> None:
        label = visit.voice.label
        buttons = [
            Button(label("button.play"), "play", primary=True),
            Button(label("button.sort"), "sort"),
            Button(label("button.daily"), "daily", private=True),
        ]
        await visit.send(Post(visit.voice("help.welcome"), [buttons]))

    return routes

"""A table of players on Discord, for the games that are played on every platform."""

from contextlib import asynccontextmanager

from bot.game.chat import OptionKind
from tests.platforms.discord.harness import MENTION, open_server
from tests.platforms.discord.standin.limits import flood
from tests.platforms.discord.standin.server import running_discord
from tests.platforms.discord.standin.world import HAT
from tests.platforms.seen import Seen, SeenButton

NAMES = (
    *("Otter", "Badger", "Heron", "Marten", "Newt", "Puffin"),
    *("Stoat", "Vole", "Wren", "Yak", "Lynx", "Moth"),
)


@asynccontextmanager
async def open_table(game, seats=3, hears_everything=True):
    async with running_discord(game.clock) as standin:
        standin.gateway.content_allowed = hears_everything
        async with open_server(standin, game) as server:
            yield Table(server, seats)


class Table:
    def __init__(self, server, seats):
        self.server = server
        self.seats = [Seat(server, NAMES[index], admin=index == 0) for index in range(seats)]
        self.refusals = server.standin.refusals
        self.platform = server.platform
        self.traffic = server.standin.traffic
        self.now = server.standin.rates.now

    @property
    def public(self):
        return _seen(self.server, self.server.posts())

    @property
    def pinged(self):
        """Whom the hat has notified in the channel, in order."""
        world = self.server.world
        names = {user.id: user.name for user in world.users}
        said = [message for message in world.messages.values() if message.author is world.hat]
        return [names.get(who, who) for message in said for who in message.pings]

    async def settle(self):
        await self.server.settle()

    def delete_the_hats_messages(self):
        for message in self.server.posts():
            message.deleted = True

    def flood_next_message(self):
        self.server.standin.refuse_next["POST"] = flood(0.01)


class Seat:
    def __init__(self, server, name, admin):
        self._server = server
        self.app = server.join(name, admin=admin)
        self.name = name
        self._said = None

    @property
    def private(self):
        return _seen(self._server, self._server.whispers(self.app))

    def rename(self, name):
        self.name = self.app.user.name = name

    def everything(self):
        return "\n".join(version for message in self._received() for version in message.versions)

    async def command(self, typed, picture=None):
        """Use the slash command, or mention the hat where Discord's menu would refuse the words."""
        name, _, rest = typed.removeprefix("/").partition(" ")
        command = next((each for each in self._server.game.commands if each.name == name), None)
        values = _slash_values(command, rest, picture) if command and name != "start" else None
        if values is None:
            await self.app.write(f"{MENTION} {typed}", picture=picture)
        else:
            await self.app.slash(name, **values)

    async def say(self, text):
        ordinary = [message for message in self._server.posts() if not message.from_interaction]
        heard = self._server.standin.gateway.shows_content
        quotes = None if heard or not ordinary else ordinary[-1]
        self._said = await self.app.write(text, quotes=quotes)

    async def correct(self, text):
        """Edit what was last said."""
        await self.app.correct(self._said, text)

    async def press(self, label, answer=None):
        """Press a button, and give the text or picture that its form asks for."""
        offering = [
            message
            for message in self._received()
            if not message.deleted and any(label in button["label"] for button in message.buttons)
        ]
        assert offering, f"{self.name} sees no {label!r} button."
        interaction = await self.app.press(offering[-1], label)
        if answer is not None:
            await self.app.submit(interaction, answer)

    async def upload(self, picture):
        await self.app.write_directly(picture=picture)

    def _received(self):
        messages = self._server.world.messages.values()
        return [m for m in messages if m.author.id == HAT and m.visible_to(self.app.user)]


def _slash_values(command, typed, picture):
    values = dict(command.parse(typed).arguments)
    for option in command.options:
        if option.kind is OptionKind.FILE and picture is not None:
            values[option.name], picture = picture, None
        if option.name not in values:
            if option.required:
                return None
        elif option.choices and values[option.name] not in option.choices:
            return None
    return values if picture is None else None


def _seen(server, messages):
    return [
        Seen(
            id=message.id,
            text=text,
            buttons=[SeenButton(each["label"], each.get("url", "")) for each in message.buttons],
            picture=server.world.file_on(message) if message.attachments else None,
            edits=max(0, len(message.versions) - 1),
        )
        for message, text in zip(messages, server.texts(messages), strict=True)
    ]

"""A table in the room: a socket for each player, on the real server."""

import json
from contextlib import asynccontextmanager

from tests.platforms.seen import Seen, SeenButton
from tests.platforms.web.clients import buttons_of, open_site, text_of

NAMES = (
    *("Otter", "Badger", "Heron", "Marten", "Vole", "Stoat"),
    *("Wren", "Newt", "Lynx", "Ibis", "Shrew", "Tern"),
)


@asynccontextmanager
async def open_table(game, seats=3, hears_everything=True):
    """The hat always hears the room, so without `hears_everything` players just mention it."""
    async with open_site(game) as site:
        owner = await site.enter_room()
        await owner.request(type="rename", player=owner.player, name=NAMES[0])
        # After a restart, the players are already there.
        for name in NAMES[len(owner.players) : seats]:
            await owner.request(type="add", name=name)
        table = Table(game, site, mention="" if hears_everything else "@hat ")
        for player in owner.players[:seats]:
            client = owner if player["owner"] else await site.enter_room(player["id"])
            table.seats.append(Seat(table, client, player["name"]))
        yield table


class Table:
    def __init__(self, game, site, mention):
        self.site = site
        self.mention = mention
        self.seats = []
        self.refused_uploads = []
        self._game = game

    @property
    def public(self):
        return self.seats[0].seen(private=False)

    @property
    def refusals(self):
        clients = [seat.client for seat in self.seats]
        told = [event["text"] for each in clients for event in each.of_type("refused", "goodbye")]
        return told + self.refused_uploads

    async def settle(self):
        await self._game.settle()
        for seat in self.seats:
            await seat.client.catch_up()


class Seat:
    def __init__(self, table, client, name):
        self.name = name
        self.client = client
        self._table = table

    @property
    def private(self):
        return self.seen(private=True)

    def seen(self, private):
        versions = [event["message"]["id"] for event in self.client.of_type("message")]
        return [
            Seen(
                message["id"],
                text_of(message),
                [SeenButton(button["label"], button["url"]) for button in buttons_of(message)],
                self.client.attachments[message["id"]],
                edits=max(0, versions.count(message["id"]) - 1),
            )
            for message in self.client.messages.values()
            if message["author"] is None and message["private"] == private
        ]

    def everything(self):
        return "\n".join(json.dumps(event, ensure_ascii=False) for event in self.client.events)

    async def command(self, text, picture=None):
        await self._send(picture, type="say", text=text)

    async def say(self, text):
        await self._send(None, type="say", text=self._table.mention + text)

    async def upload(self, picture):
        await self._send(picture, type="say", text="")

    async def press(self, label):
        for message in reversed(self.client.messages.values()):
            for button in buttons_of(message):
                if label in button["label"] and not button["url"]:
                    await self._send(None, type="press", message=message["id"], data=button["data"])
                    return
        raise LookupError(f"{self.name} sees no button with {label!r} on it.")

    async def _send(self, picture, **action):
        if picture is None:
            await self.client.request(**action)
        else:
            status, sentence = await self.client.upload(picture, **action)
            if status >= 400:
                self._table.refused_uploads.append(sentence)
        await self._table.settle()

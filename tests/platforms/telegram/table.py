"""A Telegram group with players in it, for tests that play whole games."""

import json
from contextlib import asynccontextmanager

from bot.platforms.telegram.letter import blank_strip
from tests.platforms.seen import Seen, SeenButton
from tests.platforms.telegram.running import run_hat
from tests.platforms.telegram.standin.chats import HAT
from tests.platforms.telegram.standin.flood import too_many_requests

NAMES = "Otter Badger Heron Stoat Newt Marten Wren Toad Hare Vole Lynx Moth".split()  # noqa: SIM905


class Table:
    def __init__(self, hat, seats):
        self.telegram = hat.telegram
        self.platform = hat.platform
        self.settle = hat.settle
        self.now = hat.telegram.time.now
        self.seats = [Seat(self, name) for name in NAMES[:seats]]
        self.group = self.telegram.group(admins=[self.seats[0].user])

    @property
    def public(self):
        return [as_seen(posted) for posted in self.group.from_hat]

    @property
    def refusals(self):
        return self.telegram.refusals

    @property
    def traffic(self):
        return self.group.traffic

    @property
    def pinged(self):
        """Whom the hat has notified in the group, in order."""
        return self.group.pinged

    def delete_the_hats_messages(self):
        for posted in self.group.from_hat:
            del self.group.messages[posted.number]

    def flood_next_message(self):
        self.telegram.mishaps["sendPhoto"] = [too_many_requests(30)]


class Seat:
    def __init__(self, table, name):
        self.name = name
        self._table = table
        self._telegram = table.telegram
        self.user = self._telegram.person(name)
        self.direct = self._telegram.direct(self.user)
        self._said = None

    @property
    def private(self):
        seen = [(posted.order, as_seen(posted)) for posted in self.direct.from_hat]
        for query, answer in self._telegram.answers.items():
            if answer.person == self.user and answer.text:
                seen.append((answer.order, Seen(query, answer.text)))
        return [message for _, message in sorted(seen, key=lambda pair: pair[0])]

    def rename(self, name):
        self.name = self.user["first_name"] = name

    def everything(self):
        return json.dumps([self._table.group.received, self.direct.received], ensure_ascii=False)

    async def command(self, typed, picture=None):
        name, space, rest = typed.partition(" ")
        from_menu = f"{name}@{HAT['username']}{space}{rest}"
        content = self._telegram.photo(picture) if picture else None
        await self._write(self._table.group, from_menu, content)

    async def say(self, text):
        group = self._table.group
        reply_to = group.from_hat[-1] if self._telegram.privacy and group.from_hat else None
        self._said = await self._write(group, text, reply_to=reply_to)

    async def correct(self, text):
        """Edit what was last said."""
        self._telegram.rewrite(self._said, text)
        await self._table.settle()

    async def upload(self, picture):
        await self._write(self.direct, "", self._telegram.photo(picture))

    async def press(self, label):
        messages = [*self._table.group.from_hat, *self.direct.from_hat]
        offered = [
            (posted, button)
            for posted in sorted(messages, key=lambda posted: -posted.buttons_order)
            for button in posted.buttons
            if label in button["text"] and "callback_data" in button
        ]
        assert offered, f"{self.name} sees no {label!r} button"
        posted, button = offered[0]
        answer = self._telegram.press(self.user, posted, button["callback_data"])
        await self._table.settle()
        assert answer.answered, f"{label!r} was left spinning"
        if answer.url:
            self._telegram.follow(self.user, answer.url)
            await self._table.settle()

    async def _write(self, chat, text, content=None, reply_to=None):
        posted = self._telegram.write(chat, self.user, text, content, reply_to=reply_to)
        await self._table.settle()
        return posted


def as_seen(posted):
    return Seen(
        id=f"{posted.chat.id}:{posted.number}",
        text=posted.text,
        buttons=[SeenButton(button["text"], button.get("url", "")) for button in posted.buttons],
        picture=None if posted.file == blank_strip().data else posted.file,
        edits=posted.edits,
    )


@asynccontextmanager
async def open_table(game, seats=3, hears_everything=True):
    async with run_hat(game, privacy=not hears_everything) as hat:
        yield Table(hat, seats)

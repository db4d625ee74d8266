"""A platform in memory, on which a test can do what no well-behaved chat app would."""

import itertools
from dataclasses import dataclass, field

from bot.game.chat import Person, Place, Press, Reply, Request, Say, Upload, plain
from tests.platforms.seen import Seen, SeenButton

NAMES = ("Otter", "Badger", "Heron", "Marten", "Newt", "Puffin", "Stoat", "Vole")


@dataclass
class Message:
    id: str
    place: Place
    only_for: str | None
    versions: list = field(default_factory=list)
    deleted: bool = False

    @property
    def reply(self):
        return self.versions[-1]

    @property
    def buttons(self):
        return [button for row in self.reply.buttons for button in row]

    def seen(self):
        buttons = [SeenButton(button.label, button.url) for button in self.buttons]
        picture = self.reply.attachment and self.reply.attachment.data
        return Seen(self.id, plain(self.reply.text), buttons, picture, len(self.versions) - 1)


class Parlour:
    name = "parlour"
    frame_seconds = 2.0
    local_pages = False

    def __init__(self, game):
        self.messages = {}
        self.reactions = {}
        self.hears = True
        self.ids = map(str, itertools.count(1))
        self.host(game)

    def host(self, game):
        self.game = game
        game.attach(self)

    def table(self, chat="group", channel="general", seats=4):
        return Table(self, Place(self.name, chat, channel), seats)

    def post(self, place, reply, only_for=None):
        message = Message(next(self.ids), place, only_for, [reply])
        self.messages[message.id] = message
        return message.id

    async def send(self, place, reply):
        assert not reply.private
        return self.post(place, reply)

    async def edit(self, place, message_id, reply):
        self.messages[message_id].versions.append(reply)
        return not self.messages[message_id].deleted

    send_frame = edit

    async def delete(self, place, message_id):
        self.messages[message_id].deleted = True

    async def whisper(self, place, person_id, reply):
        return bool(self.post(place, reply, person_id))

    async def hears_everything(self, place):
        return self.hears

    def link_to(self, place):
        return None


class Table:
    """One channel. The first seat is an admin's."""

    def __init__(self, parlour, place, seats):
        self.parlour = parlour
        self.place = place
        self.seats = [
            Seat(self, Person(parlour.name, name.lower(), name), admin=name == NAMES[0])
            for name in NAMES[:seats]
        ]

    def messages(self, only_for=None):
        everything = self.parlour.messages.values()
        return [
            message
            for message in everything
            if message.only_for == only_for and (only_for or message.place == self.place)
        ]

    @property
    def public(self):
        return [message.seen() for message in self.messages() if not message.deleted]

    @property
    def transcript(self):
        return "\n".join(message.text for message in self.public)

    async def settle(self):
        await self.parlour.game.settle()


class Seat:
    def __init__(self, table, person, admin=False):
        self.table = table
        self.person = person
        self.name = person.name
        self.admin = admin
        self.last_request = None

    @property
    def private(self):
        return [message.seen() for message in self.table.messages(self.person.id)]

    @property
    def told(self):
        return self.private[-1].text

    @property
    def reaction(self):
        return self.table.parlour.reactions.get(self.last_request.id)

    def everything(self):
        received = self.table.messages() + self.table.messages(self.person.id)
        return repr([message.versions for message in received])

    def request(self, action, picture=None, *, direct=False, borrowed=False, discreet=None):
        async def read():
            return picture

        parlour, place = self.table.parlour, self.table.place
        if direct:
            place = Place(parlour.name, self.person.id, direct=True)
        if discreet is None:
            discreet = direct or not isinstance(action, Say)
        request_id = next(parlour.ids)
        responder = Responder(self, request_id, place, action, discreet)
        upload = None if picture is None else Upload(read, borrowed=borrowed)
        return Request(request_id, place, self.person, action, responder, upload, discreet)

    async def deliver(self, request):
        self.last_request = request
        await self.table.parlour.game.handle(request)
        await self.table.settle()

    async def command(self, typed, picture=None, **how):
        name, _, rest = typed.removeprefix("/").partition(" ")
        [command] = [c for c in self.table.parlour.game.commands if c.name == name]
        await self.deliver(self.request(command.parse(rest), picture, **how))

    async def say(self, text, picture=None, *, addressed=False, **how):
        await self.deliver(self.request(Say(text, addressed), picture, **how))

    async def upload(self, picture):
        await self.say("", picture, addressed=True, direct=True)

    def button(self, label):
        """The newest button with this on it, and its message."""
        visible = self.table.messages() + self.table.messages(self.person.id)
        for message in sorted(visible, key=lambda message: -int(message.id)):
            for button in message.buttons:
                if label in button.label and not button.url and not message.deleted:
                    return Press(button.data, message.id)
        raise LookupError(f"{self.name} sees no {label!r} button.")

    async def press(self, button):
        await self.deliver(self.request(self.button(button) if isinstance(button, str) else button))


class Responder:
    def __init__(self, seat, request_id, place, action, discreet):
        self._parlour, self._seat, self._id = seat.table.parlour, seat, request_id
        self._place, self._action, self._discreet = place, action, discreet

    async def reply(self, reply):
        assert self._discreet or not reply.private
        hidden = reply.private or self._place.direct
        return self._parlour.post(self._place, reply, self._seat.person.id if hidden else None)

    async def update(self, reply):
        if isinstance(self._action, Press) and self._action.message_id:
            await self._parlour.edit(self._place, self._action.message_id, reply)
        else:
            await self.reply(reply)

    async def notice(self, text):
        self._parlour.post(self._place, Reply(text), self._seat.person.id)

    async def react(self, reaction):
        if isinstance(self._action, Say):
            self._parlour.reactions[self._id] = reaction
        return isinstance(self._action, Say)

    async def is_admin(self):
        return self._seat.admin or self._place.direct

"""A game with no rules, which notes each request and answers as a test tells it to."""

import hashlib
import io

from PIL import Image

from bot.game.chat import Attachment, Command, Option, OptionKind, Place, Reply, Role, Span


class ScriptedGame:
    commands = (
        Command("start", "Meet the hat"),
        Command("guess", "Answer", (Option("word", "Your guess"),)),
        Command("look", "Read a picture", (Option("picture", "A picture", OptionKind.FILE),)),
        Command("ban", "Ban a player", role=Role.ADMIN),
    )

    def __init__(self):
        self.now = 1_800_000_000.0
        self.requests = []
        self.moves = []
        self.stored = {}
        self.script = None
        self.platform = None

    def clock(self):
        return self.now

    def attach(self, platform):
        self.platform = platform

    def secret(self, purpose):
        return hashlib.sha256(purpose.encode()).digest()

    async def handle(self, request):
        self.requests.append(request)
        if self.script:
            await self.script(request)

    async def move_chat(self, old, new):
        self.moves.append((old, new))

    async def remember(self, key, value):
        self.stored[key] = value

    async def recall(self, key):
        return self.stored.get(key)

    async def settle(self):
        """Nothing is ever queued here."""

    @property
    def actions(self):
        return [request.action for request in self.requests]

    def answers(self, reply):
        self.script = lambda request: request.responder.reply(reply)


def saying(text, *buttons, **options):
    return Reply((Span(text),), buttons=[buttons] if buttons else (), **options)


def card(colour="white", size=(40, 30)):
    png = io.BytesIO()
    Image.new("RGB", size, colour).save(png, "PNG")
    return Attachment(png.getvalue(), "card.png")


def place(chat, topic=None):
    return Place("telegram", str(chat.id), str(topic or ""), direct=chat.id > 0)

"""A game that does whatever a test tells it to, for checking translation alone."""

from bot.game.chat import Command, Option, OptionKind, Reply, Role, Span

PICTURE = Option("picture", "A picture", OptionKind.FILE)
COMMANDS = (
    Command("start", "Say hello"),
    Command("look", "Read a picture", (PICTURE,), menu_label="Ask the hat"),
    Command("play", "Start a game", (Option("mode", "Which one", choices=("solo", "turns")),)),
    Command("guess", "Answer", (Option("note", "Why"), Option("word", "What", required=True))),
    Command("settings", "Change the rules", role=Role.ADMIN, private=True),
)


def saying(words, **more):
    return Reply((Span(words),), **more)


class ScriptedGame:
    def __init__(self):
        self.commands = COMMANDS
        self.now = 1_800_000_000.0
        self.requests = []
        self.script = None
        """Awaited with each request's responder."""
        self.platform = None
        self.operators = set()
        self._stored = {}

    def answer_with(self, *replies):
        async def script(responder):
            for reply in replies:
                await responder.reply(reply)

        self.script = script

    def clock(self):
        return self.now

    def attach(self, platform):
        self.platform = platform

    def appoint(self, *keys):
        self.operators.update(keys)

    async def handle(self, request):
        self.requests.append(request)
        if self.script:
            await self.script(request.responder)

    async def remember(self, key, value):
        self._stored[key] = value

    async def recall(self, key):
        return self._stored.get(key)

    async def settle(self):
        """Nothing runs outside `handle`."""

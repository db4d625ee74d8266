"""The parts that the whole game shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from bot.game.chat import Place, Platform
from bot.game.signing import Signer
from bot.game.tasks import Tasks
from bot.game.voice import Voice
from bot.game.words import Lexicon
from bot.game.workshop import Workshop
from classifier import Classifier
from storage import Database
from storage.chats import Chat


@dataclass
class Services:
    db: Database
    classifier: Classifier
    signer: Signer
    clock: Callable[[], float]
    random: Random
    public_url: str | None
    photo_trouble: str | None = None
    """Why the dog model could not be set up."""
    lexicon: Lexicon = field(default_factory=Lexicon.load)
    voice: Voice = field(default_factory=Voice)
    platforms: dict[str, Platform] = field(default_factory=dict)
    tasks: Tasks = field(default_factory=Tasks)
    readers: Workshop = field(default_factory=lambda: Workshop("reader"))
    """For uploads, which can be slow."""
    painters: Workshop = field(default_factory=lambda: Workshop("painter"))
    """For cards and canvas guesses, which never wait behind an upload."""

    def player_hash(self, player: str) -> str:
        return self.signer.digest("player", player)


def place_of(chat: Chat, channel: str) -> Place:
    return Place(chat.platform, chat.ref, channel, direct=chat.direct_with is not None)

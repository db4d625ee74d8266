"""The parts that the whole game shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from bot.game.chat import Place, Platform, Span
from bot.game.crew import Crew
from bot.game.eyes import Eyes
from bot.game.signing import Signer
from bot.game.sketchbook import Sketchbook
from bot.game.tasks import Tasks
from bot.game.tracing import Tracing
from bot.game.voice import Voice, quoted
from bot.game.words import Lexicon
from bot.game.workshop import Workshop
from classifier import Classifier
from classifier.kana import SOUND_OF_KANA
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
    crew: Crew
    photo_trouble: str | None = None
    """Why the dog model could not be set up."""
    report_is_stale: bool = False
    """A gift has been withdrawn since the latest training began."""
    lexicon: Lexicon = field(default_factory=Lexicon.load)
    voice: Voice = field(default_factory=Voice)
    platforms: dict[str, Platform] = field(default_factory=dict)
    tasks: Tasks = field(default_factory=Tasks)
    readers: Workshop = field(default_factory=lambda: Workshop("reader"))
    """For uploads, which can be slow."""
    painters: Workshop = field(default_factory=lambda: Workshop("painter"))
    """For cards and canvas guesses, which never wait behind an upload."""
    operators: set[str] = field(default_factory=set)
    """The keys of those who run the hat."""
    only_chats: set[str] = field(default_factory=set)
    """The keys of the chats where the hat plays. With none, it plays everywhere."""

    def __post_init__(self) -> None:
        self.eyes = Eyes(self.db, self.classifier, self.painters, self.crew)
        self.tracing = Tracing(self.classifier, self.tasks, self.clock)
        self.sketchbook = Sketchbook(self.classifier.models)

    def phrase(self, word: str) -> Span:
        """A word as it reads in a sentence. Any that isn't ours was written by a player."""
        if word in SOUND_OF_KANA:
            return Span(f"{word} ({SOUND_OF_KANA[word]})")
        return Span(self.lexicon.phrase(word)) if word in self.lexicon.words else quoted(word)

    def on_cards(self, word: str) -> str:
        """Cards carry only our own text, since their font has only our script."""
        ours = word in self.lexicon.words or (word.isascii() and word in self.classifier.words)
        return word if ours else SOUND_OF_KANA.get(word) or self.voice.label("teach.on_cards")

    def player_hash(self, player: str) -> str:
        return self.signer.digest("player", player)


def place_of(chat: Chat, channel: str) -> Place:
    return Place(chat.platform, chat.ref, channel, direct=chat.direct_with is not None)

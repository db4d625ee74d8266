"""Everything that is known about a game. It is stored as JSON, so a new field needs a default."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.chat_settings import ChatSettings
from bot.game.words import Lexicon

HAT = "hat"
"""Stands for a player's key where the hat itself draws."""

_RELAXED_SECONDS = 600


class Phase(StrEnum):
    GATHERING = "gathering"
    CALLING = "calling"
    """Waiting for the drawer to press Draw."""
    CHOOSING = "choosing"
    ON_PAPER = "on_paper"
    """Waiting for the picture that the chat will guess."""
    DRAWING = "drawing"
    GRACE = "grace"
    VOTING = "voting"


class Ending(StrEnum):
    PLAYED = "played"
    SKIPPED = "skipped"
    MISSED = "missed"
    SPOILED = "spoiled"
    """The drawer gave the word away."""
    HIDDEN = "hidden"


@dataclass
class Player:
    id: str
    name: str
    seat: int
    active_in: int = 0
    """The last round in which they did something."""
    queued_at: float | None = None
    """Since when they have waited to draw."""
    missed: int = 0
    house: str | None = None
    """Looked up when the game ends, for the podium."""


@dataclass
class Entry:
    """One player's drawing in one round."""

    drawing: str
    opened_at: float
    deadline: float
    paper: bool = False
    uploaded: bool = False
    closed: bool = False
    revision: int = 0
    """Rises with each change to the drawing."""
    seen_as: str | None = None
    remarks_made: int = 0
    confidence: float = 0
    passed_in: float | None = None
    copied: bool = False
    """The canvas shows one of the hat's own drawings, which earns its sender nothing."""

    @property
    def passed(self) -> bool:
        return self.passed_in is not None

    @property
    def settled(self) -> bool:
        return self.closed or self.uploaded or self.passed

    @property
    def takes_ink(self) -> bool:
        return not (self.closed or self.uploaded or self.paper)


@dataclass
class Guesser:
    last_at: float
    wrong: int = 0


@dataclass
class Remark:
    player: str
    text: str | None
    """None for a guess too near the word to show."""


@dataclass
class Round:
    number: int
    phase: Phase
    began_at: float
    """Like `deadline`, this is of the phase."""
    deadline: float
    word: str = ""
    options: list[str] = field(default_factory=list)
    likely: list[str] = field(default_factory=list)
    """Every breed, likeliest first, until the dog's sender has chosen one."""
    drawer: str | None = None
    entries: dict[str, Entry] = field(default_factory=dict)
    guessers: dict[str, Guesser] = field(default_factory=dict)
    winners: list[str] = field(default_factory=list)
    tipped_off: list[str] = field(default_factory=list)
    """Those who guessed right after the hat had named the word to them elsewhere."""
    remarks: list[Remark] = field(default_factory=list)
    won_at: float | None = None
    hat_at: float | None = None
    """When the hat has, or will have, the answer."""
    hat_pick: str | None = None
    gallery: list[str] = field(default_factory=list)
    """The entrants in their finishing order."""
    votes: dict[str, str] = field(default_factory=dict)
    skips: list[str] = field(default_factory=list)
    sheets: int = 0
    """How many have been handed out, where a player can draw several."""
    ending: Ending | None = None


@dataclass(frozen=True)
class Points:
    round: int
    player: str
    reason: str
    amount: int
    drawing: str


@dataclass(frozen=True)
class Work:
    """A drawing that could be shown again at the end."""

    artist: str
    word: str
    uploaded: bool = False


@dataclass
class Match:
    id: str
    mode: str
    starter: str
    settings: ChatSettings
    """The chat's, as they stood when the game began."""
    has_canvas: bool
    round: Round
    last: Round | None = None
    players: dict[str, Player] = field(default_factory=dict)
    seats_taken: int = 0
    played: int = 0
    points: list[Points] = field(default_factory=list)
    works: dict[str, Work] = field(default_factory=dict)
    voided: list[str] = field(default_factory=list)
    """The ids of rounds and drawings that can earn nothing more."""
    stops: list[str] = field(default_factory=list)
    taught: list[str] = field(default_factory=list)
    """The words that this chat had taught the hat when the game began."""
    day: str = ""
    """For the daily word, its date."""
    streak: int = 0
    handled: list[str] = field(default_factory=list)
    """The latest requests, so that one delivered twice counts once."""
    ended_at: float | None = None
    retold: bool = False
    """Its drawings have been made into a story."""

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    @property
    def relaxed(self) -> bool:
        """Its players drop in and out, so every wait is as long as a round."""
        return self.settings.seconds >= _RELAXED_SECONDS

    def wait(self, usual_seconds: float) -> float:
        return self.settings.seconds if self.relaxed else usual_seconds

    @property
    def word_was_taught(self) -> bool:
        return self.round.word in self.taught

    def hat_knows(self, word: str, lexicon: Lexicon) -> bool:
        return word in self.taught or lexicon.known_to_hat(word)

    def round_id(self, number: int) -> str:
        return f"{self.id}-{number}"

    def scores(self, round_number: int | None = None) -> Counter[str]:
        scores: Counter[str] = Counter()
        for points in self.points:
            if round_number in (None, points.round):
                scores[points.player] += points.amount
        return scores

    def active_players(self) -> list[str]:
        recent = self.round.number - 1
        return [key for key, player in self.players.items() if player.active_in >= recent]

"""One step of a game: what the rules are given, and what they leave to be done."""

from abc import ABC, abstractmethod
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Protocol

from bot.game.chat import Person, Reaction
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Event
from bot.game.rounds.state import Ending, Entry, Match, Phase, Player, Points, Round
from bot.game.words import Judgement, Lexicon
from classifier import Kind, Reading, Verdict


class World(Protocol):
    """All that the rules may ask about, randomness included."""

    lexicon: Lexicon

    @property
    def sees_photos(self) -> bool: ...
    def deal(self, count: int, *, for_hat: bool) -> list[str]: ...
    def deal_kana(self) -> str: ...
    def sketch(self, drawing: str) -> str: ...
    def daily_word(self, day: str) -> str: ...
    def judge(self, guess: str, secret: str) -> Judgement: ...
    def pass_mark(self, word: str) -> float: ...
    def shuffled(self, items: list[str]) -> list[str]: ...
    def house(self, player: str) -> str | None: ...
    def was_tipped_off(self, player: str) -> bool: ...


@dataclass(frozen=True)
class News:
    """Something to announce, with the game as it stood then."""

    kind: str
    match: Match


@dataclass
class Step:
    rules: "Rules"
    match: Match
    now: float
    world: World
    earned: list[Points] = field(default_factory=list)
    news: list[News] = field(default_factory=list)
    used_word: str | None = None
    entrant: str | None = None
    """The player whose next picture now belongs to this game."""
    reaction: Reaction | None = None
    refusal: RefusalError | None = None

    @property
    def round(self) -> Round:
        return self.match.round

    def seat(self, person: Person) -> Player:
        """Find or add a player, and count them as active."""
        match = self.match
        if person.key not in match.players:
            match.players[person.key] = Player(person.id, person.name, match.seats_taken)
            match.seats_taken += 1
        player = match.players[person.key]
        player.name, player.active_in = person.name, self.round.number
        return player

    def new_round(self, phase: Phase, seconds: float) -> Round:
        self.match.round = Round(self.round.number + 1, phase, self.now, self.now + seconds)
        return self.round

    def enter_phase(self, phase: Phase, seconds: float) -> None:
        self.round.phase = phase
        self.round.began_at, self.round.deadline = self.now, self.now + seconds

    def set_word(self, word: str) -> None:
        self.round.word = self.used_word = word

    def award(self, player: str, reason: str, amount: int, entry: Entry) -> None:
        if not {entry.drawing, self.match.round_id(self.round.number)} & set(self.match.voided):
            points = Points(self.round.number, player, reason, amount, entry.drawing)
            self.match.points.append(points)
            self.earned.append(points)

    def tell(self, kind: str) -> None:
        self.news.append(News(kind, deepcopy(self.match)))


class Rules(ABC):
    """What a mode adds to the lifecycle."""

    private = False
    """One person plays it, in private, and it leaves the channel free for other games."""
    guessed_by_chat = False
    """People guess the word. Otherwise the hat judges each drawing."""
    needs_company = True
    """It can't be played in a direct chat."""
    entry_kind = Kind.DOODLE
    """What an upload must show."""
    reading = Reading.AUTO
    """How the hat reads an entry."""

    def start(self, step: Step, starter: Person) -> bool:
        """Prepare a new game, and say whether its first round opens at once."""
        return True

    def rounds(self, match: Match) -> int:
        return match.settings.rounds

    @abstractmethod
    def open_round(self, step: Step) -> bool:
        """Begin the next round, or return False if nobody is left to play it."""

    @abstractmethod
    def apply(self, step: Step, event: Event) -> None: ...

    @abstractmethod
    def catch_up(self, step: Step) -> None:
        """Act on whatever has fallen due."""

    @abstractmethod
    def close_round(self, step: Step, ending: Ending) -> None:
        """Score and announce the round, however it came to end."""

    def take_down(self, step: Step, artist: str) -> None:  # noqa: B027
        """A drawing of this round was reported, and the messages that showed it are going."""

    def wake_at(self, match: Match, now: float) -> float:
        """When time alone will next change something."""
        return match.round.deadline

    def check_picture(self, kind: Kind) -> None:
        """Refuse an upload that is no entry for this mode."""
        if kind is not self.entry_kind:
            raise RefusalError("entry.no_drawing")

    def has_shown(self, verdict: Verdict) -> bool:
        """Whether an upload is something that this mode gives its players to copy."""
        return False

    def meet_copy(self) -> None:
        """An upload is one that the hat has seen or shown before."""
        raise RefusalError("entry.seen_before")

    def uses_lessons(self, match: Match) -> bool:
        """Whether the hat may see one of the chat's taught words in this round's drawings."""
        return match.word_was_taught

    def awaits_picture(self, match: Match, player: str) -> bool:
        entry = match.round.entries.get(player)
        return not match.over and entry is not None and not entry.settled

    def awaits_name(self, match: Match, player: str) -> bool:
        return False

"""How a mode looks: its messages in the chat, its private exchange and its canvas."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from bot import cards
from bot.game.canvas import links
from bot.game.canvas.view import Action, Mood, View
from bot.game.chat import Ask, Button, Place, Span, Text, plain
from bot.game.posts import Post
from bot.game.rounds.events import Sight
from bot.game.rounds.state import HAT, Entry, Match, Round
from bot.game.services import Services
from bot.game.voice import joined, quoted

_NAMES_LISTED = 10


@dataclass(frozen=True)
class Scene:
    """A game at one moment, and the means to speak of it."""

    services: Services
    match: Match
    chat_id: int
    place: Place
    now: float
    hears_everything: bool = True

    @property
    def round(self) -> Round:
        return self.match.round

    def say(self, line: str, turn: int | None = None, /, **values: object) -> Text:
        turn = self.round.number if turn is None else turn
        return self.services.voice.nth(line, self.match.id, turn, **values)

    def label(self, line: str, turn: int | None = None, /, **values: object) -> str:
        return plain(self.say(line, turn, **values))

    def name(self, player: str | None) -> Span:
        known = self.match.players.get(player or "")
        if known:
            return quoted(known.name)
        return Span(self.label("myself" if player == HAT else "someone"))

    def names(self, players: list[str]) -> Text:
        names: list[Text] = [(self.name(key),) for key in players[:_NAMES_LISTED]]
        if len(players) > _NAMES_LISTED:
            names.append(self.say("others"))
        if len(names) < 2:
            return joined(names)
        return self.say("and", first=joined(names[:-1], ", "), last=names[-1])

    def phrase(self, word: str) -> Span:
        return self.services.phrase(word)

    def duration(self, seconds: float) -> str:
        return self.services.voice.duration(seconds)

    def points(self, amount: int) -> str:
        return self.services.voice.count("points", amount)

    def data(self, verb: str, choice: int = 0) -> str:
        return f"{verb}:{self.match.id}:{self.round.number}:{choice}"

    def button(self, verb: str, label: str = "", *, primary: bool = False) -> Button:
        private = verb in ("draw", "paper", "more")
        label = self.label(f"button.{label or verb}")
        return Button(label, self.data(verb), primary=primary, private=private)

    def action(self, verb: str, label: str = "", *, primary: bool = False) -> Action:
        return Action(self.data(verb), self.label(f"button.{label or verb}"), primary)

    def link_buttons(self, player: str | None) -> list[Button]:
        url = links.seat_link(self.services, self.place, self.match, player)
        label = self.label("button.canvas" if player else "button.watch")
        return [Button(label, url=url, primary=bool(player))] if url else []


@dataclass(frozen=True)
class Stage:
    """The one message that shows a game as it stands."""

    act: str
    """A new act gets a new message. Within one, the message is edited."""
    post: Post
    picture: tuple[int, float] = (0, 1)
    """The drawing's revision, and the share of it that is uncovered."""
    frozen: bool = False
    """A result is about to go out, so no frame should."""
    glance: Callable[[cards.Art], Awaitable[Sight]] | None = None
    """How the hat looks at this frame, if it is still guessing."""


class Script(ABC):
    def stage(self, scene: Scene) -> Stage | None:
        return None

    @abstractmethod
    def news(self, scene: Scene, kind: str) -> Post | None: ...

    def done_with(self, scene: Scene, kind: str) -> Sequence[str]:
        """The drawings that are erased once this news is out, sooner than the game's end."""
        return ()

    @abstractmethod
    def brief(self, scene: Scene, player: str) -> Post:
        """Tell a player, in private, where they stand and what they can do."""

    @abstractmethod
    def view(self, scene: Scene, player: str | None) -> View:
        """The canvas of a player or a watcher, less the drawing that its `sheet` names."""


def drawing_brief(scene: Scene, player: str, heading: Text) -> Post:
    """Hand over the word, with the canvas or a blank sheet."""
    entry = scene.round.entries[player]
    word = scene.round.word
    task = scene.say("entry.draw", word=scene.phrase(word)) if word else scene.say("entry.free")
    time_left = scene.duration(entry.deadline - scene.now)
    send = Button(scene.label("button.send_picture"), "send", private=True, asks=Ask.PICTURE)
    give_up = replace(scene.button("pass"), private=True)
    canvas = [] if entry.paper else scene.link_buttons(player)
    how = "entry.on_canvas" if canvas else "entry.on_paper"
    text = joined([heading, task, scene.say(how, time=time_left)])
    if canvas:
        return Post(text, [canvas, [scene.button("paper"), send, give_up]], private=True)
    return Post(text, [[send, give_up]], lambda _: cards.blank_sheet(), "alt.sheet", private=True)


def drawing_view(scene: Scene, entry: Entry, heading: str) -> View:
    """The canvas of someone who draws for the hat, which guesses aloud."""
    says, mood = scene.label("aloud.waiting"), Mood.WAITING
    if entry.paper:
        says = scene.label("aloud.paper")
    elif entry.copied:
        says, mood = scene.label("copied.aloud"), Mood.STUMPED
    elif entry.seen_as:
        guess = scene.phrase(entry.seen_as)
        turn = 5 * scene.round.number + entry.remarks_made
        says, mood = scene.label("aloud.guess", turn, guess=guess), Mood.THINKING
    return View(
        entry.drawing,
        heading,
        scene.round.word,
        says,
        mood,
        can_draw=entry.takes_ink,
        seconds_left=max(0, entry.deadline - scene.now),
        seconds_total=entry.deadline - entry.opened_at,
        actions=[scene.action("pass")],
    )


def judgement(scene: Scene, round_: Round, entry: Entry) -> tuple[Text, Mood]:
    """What the hat made of a finished entry."""
    word = scene.phrase(round_.word)
    if entry.passed:
        text = scene.say("judged.passed", round_.number, word=word, merit=merit(scene, entry))
        return text, Mood.DELIGHTED
    if entry.copied:
        return scene.say("copied.judged", word=word), Mood.STUMPED
    if entry.seen_as:
        guess = scene.phrase(entry.seen_as)
        line = "judged.unsure" if entry.seen_as == round_.word else "judged.failed"
        return scene.say(line, round_.number, word=word, guess=guess), Mood.STUMPED
    return scene.say("judged.empty", round_.number, word=word), Mood.STUMPED


def merit(scene: Scene, entry: Entry) -> str:
    if not entry.passed:
        return scene.label("copied.merit" if entry.copied else "merit.failed")
    if entry.uploaded:
        return scene.label("merit.sure", percent=f"{entry.confidence:.0%}")
    return scene.label("merit.time", seconds=f"{entry.passed_in:.1f}")

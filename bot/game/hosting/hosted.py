"""A game together with where it is played, as it is read from and written to storage."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.game.chat import Place
from bot.game.modes import MODES, Mode
from bot.game.modes.script import Scene
from bot.game.rounds.state import Match
from bot.game.rounds.step import News
from bot.game.services import Services, place_of
from storage import Connection, matches
from storage.chats import Chat
from storage.matches import StoredMatch

MATCH_JSON = TypeAdapter(Match)
NEWS_JSON = TypeAdapter(News)


@dataclass(frozen=True)
class Hosted:
    chat: Chat
    channel: str
    match: Match

    @property
    def mode(self) -> Mode:
        return MODES[self.match.mode]

    @property
    def place(self) -> Place:
        return place_of(self.chat, self.channel)

    @property
    def uses_lessons(self) -> bool:
        return self.mode.rules.uses_lessons(self.match)

    def scene(self, services: Services, *, hears_everything: bool = True) -> Scene:
        now = services.clock()
        return Scene(services, self.match, self.chat.id, self.place, now, hears_everything)


def revive(stored: StoredMatch | None) -> Hosted | None:
    if not stored:
        return None
    return Hosted(stored.chat, stored.channel, MATCH_JSON.validate_json(stored.state))


def find(db: Connection, match_id: str) -> Hosted | None:
    return revive(matches.find(db, match_id))


def channel_slot(channel: str) -> str:
    return f"#{channel}"


def private_slot(mode: str, player: str) -> str:
    return f"{mode} {player}"

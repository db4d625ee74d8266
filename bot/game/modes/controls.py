"""Reads the data of a game's buttons, in the chat and on the canvas alike."""

import re
from dataclasses import dataclass
from typing import Self

from bot.game.chat import Person
from bot.game.refusal import RefusalError
from bot.game.rounds import events

VERBS = ("draw", "pick", "paper", "pass", "done", "more", "vote", "join", "leave", "begin")

_DATA = re.compile(rf"({'|'.join(VERBS)}):(\w+):(\d{{1,6}}):(\d{{1,6}})", re.ASCII)


@dataclass(frozen=True)
class Control:
    verb: str
    match_id: str
    round: int
    choice: int

    @classmethod
    def parse(cls, data: str) -> Self:
        if not (found := _DATA.fullmatch(data)):
            raise RefusalError("stale_button")
        return cls(found[1], found[2], int(found[3]), int(found[4]))

    def event(self, person: Person, *, admin: bool = False) -> events.Event:
        by_verb: dict[str, events.Event] = {
            "draw": events.Open(person),
            "pick": events.Choose(person.key, self.round, self.choice),
            "paper": events.UsePaper(person.key, self.round),
            "pass": events.GiveUp(person.key, self.round),
            "done": events.HandIn(person.key, self.round),
            "more": events.DrawAnother(person.key),
            "vote": events.Vote(person, self.round, self.choice),
            "join": events.Join(person),
            "leave": events.Leave(person.key),
            "begin": events.Begin(person.key, admin),
        }
        return by_verb[self.verb]

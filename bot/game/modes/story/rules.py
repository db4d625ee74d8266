"""Anyone draws anything and hands it in, until there are four panels. It is all one round."""

from bot.game.refusal import RefusalError
from bot.game.rounds import entries, lifecycle
from bot.game.rounds.events import (
    DrawAnother,
    Event,
    GiveUp,
    HandIn,
    Ink,
    Look,
    Open,
    Submit,
    UsePaper,
)
from bot.game.rounds.state import Ending, Entry, Match, Phase, Work
from bot.game.rounds.step import Rules, Step
from bot.game.stories.teller import BEATS

IDLE_SECONDS = 180


class StoryRules(Rules):
    needs_company = False

    def open_round(self, step: Step) -> bool:
        if step.round.number:
            return False
        step.new_round(Phase.DRAWING, step.match.wait(IDLE_SECONDS))
        return True

    def apply(self, step: Step, event: Event) -> None:
        match event:
            case Open(person):
                _require_room(step, person.key)
                step.seat(person)
                _open(step, person.key)
            case DrawAnother(player) if player in step.round.entries:
                _require_room(step, player)
                _open(step, player)
            case UsePaper(player, number):
                entries.use_paper(entry := entries.live_entry(step, player, number))
                entry.seen_as = None
            case Ink(player, number):
                entries.add_ink(entries.live_entry(step, player, number))
            case Look(player, number, sight):
                entry = entries.live_entry(step, player, number)
                # A look at their last sheet can arrive after they have taken a new one.
                if entry.revision and entry.takes_ink:
                    entries.name_entry(entry, sight)
            case Submit(player, number, sight):
                entries.add_picture(entry := entries.live_entry(step, player, number))
                entries.name_entry(entry, sight)
                _collect(step, player)
            case HandIn(player, number):
                if not entries.live_entry(step, player, number).seen_as:
                    raise RefusalError("story.empty")
                _collect(step, player)
            case GiveUp(player, number):
                entries.live_entry(step, player, number).seen_as = None
                _collect(step, player)
            case _:
                raise RefusalError("entry.closed")

    def catch_up(self, step: Step) -> None:
        for player, entry in still_drawing(step.match).items():
            if step.now >= entry.deadline:
                _collect(step, player)
        if not (step.match.over or still_drawing(step.match)) and step.now >= step.round.deadline:
            lifecycle.finish_round(step, Ending.MISSED, last=True)

    def close_round(self, step: Step, ending: Ending) -> None:
        step.match.played += 1
        step.match.retold = True

    def meet_copy(self) -> None:
        """There are no points to cheat for."""

    def uses_lessons(self, match: Match) -> bool:
        return True

    def wake_at(self, match: Match, now: float) -> float:
        deadlines = (entry.deadline for entry in still_drawing(match).values())
        return min(deadlines, default=match.round.deadline)


def still_drawing(match: Match) -> dict[str, Entry]:
    return {key: entry for key, entry in match.round.entries.items() if not entry.closed}


def has_room(match: Match) -> bool:
    """A sheet holds its place in the strip, so that nobody draws in vain."""
    return len(match.works) + len(still_drawing(match)) < BEATS


def _require_room(step: Step, player: str) -> None:
    if player not in still_drawing(step.match) and not has_room(step.match):
        raise RefusalError("story.full")


def _open(step: Step, player: str) -> None:
    round_, fresh = step.round, player not in still_drawing(step.match)
    if fresh:
        round_.entries.pop(player, None)
    entry = entries.open_entry(step, player, step.match.settings.seconds)
    if fresh:
        round_.sheets += 1
        entry.drawing += f"-{round_.sheets}"


def _collect(step: Step, player: str) -> None:
    """Close an entry. It is a panel if the hat saw something in it."""
    match, entry = step.match, step.round.entries[player]
    entry.closed = True
    if entry.seen_as:
        match.works[entry.drawing] = Work(player, entry.seen_as, entry.uploaded)
    step.round.deadline = step.now + match.wait(IDLE_SECONDS)
    if len(match.works) == BEATS:
        lifecycle.finish_round(step, Ending.PLAYED, last=True)

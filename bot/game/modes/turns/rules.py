"""Players take turns to draw, while the chat and the hat guess."""

from bot.game.chat import Person
from bot.game.refusal import RefusalError
from bot.game.rounds import entries, guessing, lifecycle, scoring
from bot.game.rounds.events import (
    Begin,
    Choose,
    Event,
    GiveUp,
    Guess,
    Ink,
    Join,
    Leave,
    Look,
    Open,
    Submit,
    UsePaper,
)
from bot.game.rounds.state import Ending, Match, Phase
from bot.game.rounds.step import Rules, Step

_GATHERING_SECONDS = 120
_CALLING_SECONDS = 45
_CHOOSING_SECONDS = 30


def queue(match: Match) -> list[str]:
    """Who draws next, longest wait first."""
    waits = {key: p.queued_at for key, p in match.players.items() if p.queued_at is not None}
    return sorted(waits, key=lambda key: (waits[key], key == match.round.drawer))


class TurnsRules(Rules):
    guessed_by_chat = True

    def start(self, step: Step, starter: Person) -> bool:
        step.enter_phase(Phase.GATHERING, step.match.wait(_GATHERING_SECONDS))
        return False

    def open_round(self, step: Step) -> bool:
        waiting = queue(step.match)
        if waiting:
            step.new_round(Phase.CALLING, step.match.wait(_CALLING_SECONDS)).drawer = waiting[0]
        return bool(waiting)

    def apply(self, step: Step, event: Event) -> None:
        match event:
            case Join(person):
                player = step.seat(person)
                if player.queued_at is None:
                    player.queued_at, player.missed = _back_of_queue(step), 0
            case Leave(key):
                _leave(step, key)
            case Begin(key, admin):
                _begin(step, key, admin)
            case Open(person):
                _open(step, person)
            case Choose():
                _choose(step, event)
            case UsePaper(key, number):
                entry = entries.live_entry(step, key, number)
                if entry.revision:
                    raise RefusalError("turns.already_drawing")
                entries.use_paper(entry)
                step.enter_phase(Phase.ON_PAPER, entry.deadline - step.now)
            case Ink(key, number):
                entries.add_ink(entries.live_entry(step, key, number))
            case Submit(key, number):
                entry = entries.live_entry(step, key, number)
                if entry.revision:
                    raise RefusalError("turns.already_drawing")
                entries.add_picture(entry)
                step.enter_phase(Phase.DRAWING, step.match.settings.seconds)
            case GiveUp(key, number) if (key, number) == (step.round.drawer, step.round.number):
                lifecycle.finish_round(step, Ending.SKIPPED)
            case Look():
                guessing.let_hat_guess(step, event)
            case Guess():
                guessing.take_guess(step, event)
            case _:
                raise RefusalError("entry.closed")

    def catch_up(self, step: Step) -> None:
        round_ = step.round
        if step.now < round_.deadline:
            return
        if round_.phase is Phase.GATHERING:
            lifecycle.finish_round(step, Ending.MISSED, last=len(queue(step.match)) < 2)
        else:
            lifecycle.finish_round(step, Ending.PLAYED if guessing.shown(round_) else Ending.MISSED)

    def close_round(self, step: Step, ending: Ending) -> None:
        round_ = step.round
        if not round_.drawer:
            return
        drawer, entry = step.match.players[round_.drawer], guessing.shown(round_)
        if round_.hat_at is not None and round_.hat_at > step.now:
            round_.hat_at = None
        if entry:
            step.match.played += 1
        else:
            drawer.missed += 1
        if drawer.queued_at is not None:
            out = drawer.missed >= lifecycle.TURNS_MISSED_TO_BE_OUT
            drawer.queued_at = None if out else _back_of_queue(step)
        if entry and not entry.copied and ending not in (Ending.HIDDEN, Ending.SPOILED):
            if round_.winners:
                step.award(round_.drawer, "drew", scoring.drawer(len(round_.winners)), entry)
            elif round_.hat_at is not None and ending is Ending.PLAYED:
                step.award(round_.drawer, "drew", scoring.SEEN_ONLY_BY_THE_HAT, entry)
            entries.keep_for_replay(step, round_.drawer)
        step.tell("result")

    def take_down(self, step: Step, artist: str) -> None:
        lifecycle.finish_round(step, Ending.HIDDEN)

    def wake_at(self, match: Match, now: float) -> float:
        return guessing.next_change(match, now)

    def awaits_picture(self, match: Match, player: str) -> bool:
        return super().awaits_picture(match, player) and not guessing.shown(match.round)


def _back_of_queue(step: Step) -> float:
    """Now, or just after it if the clock hasn't moved since someone else joined."""
    return max(step.now, *((p.queued_at or 0) + 1e-3 for p in step.match.players.values()))


def _leave(step: Step, key: str) -> None:
    if key not in queue(step.match):
        raise RefusalError("turns.not_queued")
    step.match.players[key].queued_at = None
    if key == step.round.drawer and not guessing.shown(step.round):
        lifecycle.finish_round(step, Ending.SKIPPED)


def _begin(step: Step, key: str, admin: bool) -> None:
    if step.round.phase is not Phase.GATHERING:
        raise RefusalError("turns.already_begun")
    if not admin and key != step.match.starter:
        raise RefusalError("turns.starter_begins")
    if not queue(step.match):
        raise RefusalError("turns.nobody_joined")
    lifecycle.next_round(step)


def _open(step: Step, person: Person) -> None:
    if person.key != step.round.drawer:
        raise RefusalError("turns.not_your_turn")
    step.seat(person)
    step.entrant = person.key
    if step.round.phase is Phase.CALLING:
        step.round.options = step.world.deal(3, for_hat=False)
        step.enter_phase(Phase.CHOOSING, step.match.wait(_CHOOSING_SECONDS))


def _choose(step: Step, choice: Choose) -> None:
    round_ = step.round
    if (choice.player, choice.round) != (round_.drawer, round_.number):
        raise RefusalError("entry.closed")
    if round_.phase is Phase.CHOOSING and 0 <= choice.option < len(round_.options):
        step.set_word(round_.options[choice.option])
        entry = entries.open_entry(step, choice.player, step.match.settings.seconds)
        step.enter_phase(
            Phase.ON_PAPER if entry.paper else Phase.DRAWING, entry.deadline - step.now
        )

"""One player sends a dog and says what it is. The others, and the hat, get one pick each."""

import math

from bot.game.chat import Person
from bot.game.modes.breed.naming import breeds_called
from bot.game.refusal import RefusalError
from bot.game.rounds import entries, lifecycle, scoring
from bot.game.rounds.events import Choose, Event, GiveUp, Look, Name, Open, Submit, Vote
from bot.game.rounds.state import Ending, Guesser, Match, Phase, Round
from bot.game.rounds.step import Rules, Step
from classifier import Kind

FOCUS_STEPS = 5
_CALLING_SECONDS = 90
_CONFIRMING_SECONDS = 90
_PICKING_SECONDS = 36
_OPTIONS = 4
_OFFERED_TO_THE_SENDER = 3
_PLAUSIBLE = 6
_HAT_DARES_AT = 0.6
_HAT_THINKS_SECONDS = 4


def focus_step(round_: Round, now: float) -> int:
    """From 0 to `FOCUS_STEPS`, at which the photo is sharp."""
    return min(FOCUS_STEPS, math.floor((now - round_.began_at) / _pace(round_)))


def _pace(round_: Round) -> float:
    return (round_.deadline - round_.began_at) / (FOCUS_STEPS + 1)


class BreedRules(Rules):
    entry_kind = Kind.DOG

    def start(self, step: Step, starter: Person) -> bool:
        if not step.world.sees_photos:
            raise RefusalError("breed.not_ready")
        return True

    def open_round(self, step: Step) -> bool:
        step.new_round(Phase.CALLING, step.match.wait(_CALLING_SECONDS))
        return True

    def apply(self, step: Step, event: Event) -> None:
        round_ = step.round
        match event:
            case Open(person):
                _claim(step, person)
            case Submit(player, number, sight):
                entries.add_picture(entries.live_entry(step, player, number))
                round_.likely = sorted(sight, key=lambda label: -sight[label])
                round_.options = round_.likely[:_OFFERED_TO_THE_SENDER]
                step.enter_phase(Phase.CHOOSING, step.match.wait(_CONFIRMING_SECONDS))
            case Name(player, text) if self.awaits_name(step.match, player):
                if not (meant := breeds_called(text, round_.likely)):
                    raise RefusalError("breed.unknown")
                round_.options = meant
            case Choose():
                _confirm(step, event)
            case GiveUp(player, number) if round_.phase is not Phase.VOTING:
                entries.live_entry(step, player, number)
                lifecycle.finish_round(step, Ending.SKIPPED)
            case Look():
                _let_hat_pick(step, event)
            case Vote():
                _pick(step, event)
            case _:
                raise RefusalError("entry.closed")

    def catch_up(self, step: Step) -> None:
        if step.now >= step.round.deadline:
            ending = Ending.PLAYED if step.round.word else Ending.MISSED
            lifecycle.finish_round(step, ending, last=not step.round.drawer)

    def close_round(self, step: Step, ending: Ending) -> None:
        round_ = step.round
        if not round_.drawer:
            return
        if not round_.word:
            step.match.players[round_.drawer].missed += 1
            step.tell("called_off")
            return
        step.match.played += 1
        if round_.hat_at is not None and round_.hat_at > step.now:
            round_.hat_at = round_.hat_pick = None
        if ending is Ending.HIDDEN:
            step.tell("called_off")
        else:
            _score(step)
            step.tell("result")

    def take_down(self, step: Step, artist: str) -> None:
        lifecycle.finish_round(step, Ending.HIDDEN)

    def wake_at(self, match: Match, now: float) -> float:
        round_ = match.round
        if round_.phase is not Phase.VOTING:
            return round_.deadline
        sharper = round_.began_at + (focus_step(round_, now) + 1) * _pace(round_)
        return min(round_.deadline, sharper)

    def check_picture(self, kind: Kind) -> None:
        if kind is not self.entry_kind:
            raise RefusalError("breed.no_dog")

    def meet_copy(self) -> None:
        raise RefusalError("breed.seen_before")

    def awaits_name(self, match: Match, player: str) -> bool:
        round_ = match.round
        return not match.over and round_.phase is Phase.CHOOSING and player == round_.drawer


def _claim(step: Step, person: Person) -> None:
    round_ = step.round
    if round_.drawer not in (None, person.key):
        raise RefusalError("breed.taken")
    known = step.match.players.get(person.key)
    if known and known.missed >= lifecycle.TURNS_MISSED_TO_BE_OUT:
        raise RefusalError("breed.out")
    step.seat(person)
    entry = entries.open_entry(step, person.key, step.match.wait(entries.PAPER_SECONDS))
    if not round_.drawer:
        round_.drawer = person.key
        step.enter_phase(Phase.ON_PAPER, entry.deadline - step.now)


def _confirm(step: Step, choice: Choose) -> None:
    """A button names its breed by its place among them all, which a correction doesn't change."""
    round_ = step.round
    entries.live_entry(step, choice.player, choice.round)
    if round_.phase is not Phase.CHOOSING or choice.option >= len(round_.likely):
        return
    step.set_word(round_.likely[choice.option])
    rivals = [label for label in round_.likely if label != round_.word][:_PLAUSIBLE]
    chosen = [round_.word, *step.world.shuffled(rivals)[: _OPTIONS - 1]]
    round_.options, round_.likely = sorted(chosen), []
    step.enter_phase(Phase.VOTING, step.match.wait(_PICKING_SECONDS))


def _let_hat_pick(step: Step, look: Look) -> None:
    round_ = step.round
    if look.round != round_.number or round_.hat_pick or not look.sight:
        return
    best = max(round_.options, key=lambda label: look.sight.get(label, 0))
    last_chance = focus_step(round_, step.now) == FOCUS_STEPS
    if last_chance or look.sight.get(best, 0) >= _HAT_DARES_AT:
        round_.hat_pick, round_.hat_at = best, step.now + _HAT_THINKS_SECONDS


def _pick(step: Step, vote: Vote) -> None:
    round_, key = step.round, vote.person.key
    if vote.round != round_.number or round_.phase is not Phase.VOTING:
        raise RefusalError("entry.closed")
    if vote.choice >= len(round_.options):
        raise RefusalError("stale_button")
    if key == round_.drawer:
        raise RefusalError("breed.own_dog")
    if key in round_.votes:
        raise RefusalError("breed.one_try")
    step.seat(vote.person)
    round_.votes[key], round_.guessers[key] = round_.options[vote.choice], Guesser(step.now)


def _score(step: Step) -> None:
    """Picks stay hidden until now, since the first right one would tell everyone else."""
    round_ = step.round
    entry = round_.entries[round_.drawer or ""]
    hat_right_at = round_.hat_at if round_.hat_pick == round_.word else None
    for key in (key for key, label in round_.votes.items() if label == round_.word):
        if step.world.was_tipped_off(key):
            round_.tipped_off.append(key)
            continue
        picked_at = round_.guessers[key].last_at
        share = (picked_at - round_.began_at) / (round_.deadline - round_.began_at)
        step.award(key, "guessed", scoring.guess(share, 0, first=True), entry)
        if picked_at < (hat_right_at or math.inf):
            step.award(key, "beat_hat", scoring.BEATING_THE_HAT, entry)
        round_.winners.append(key)

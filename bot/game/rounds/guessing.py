"""Guessing a drawing: what is shown of it, and what a guess earns."""

import math
from dataclasses import dataclass

from bot.game.chat import Reaction
from bot.game.refusal import RefusalError
from bot.game.rounds import entries, lifecycle, scoring
from bot.game.rounds.events import Guess, Look
from bot.game.rounds.state import HAT, Ending, Entry, Guesser, Match, Phase, Remark, Round
from bot.game.rounds.step import Step
from bot.game.words import Judgement

GRACE_SECONDS = 5
_SECONDS_BETWEEN_GUESSES = 2
_HAT_THINKS_SECONDS = 4
_LONGEST_GUESS = 60
_REMARKS_KEPT = 8
_HINT_CHECKS = 20
_COUNTDOWN_STEPS = 4


@dataclass(frozen=True)
class _Unfolding:
    """How a drawing that is finished already reaches the chat."""

    steps: int
    share_of_round: float
    longest_seconds: float

    def pace(self, match: Match) -> float:
        return min(self.longest_seconds, self.share_of_round * match.settings.seconds) / self.steps


_UPLOAD = _Unfolding(8, 0.6, 60)
_SKETCH = _Unfolding(16, 0.5, 40)


def shown(round_: Round) -> Entry | None:
    """The drawer's entry, once there is something to see."""
    entry = round_.entries.get(round_.drawer or "")
    return entry if entry and entry.revision else None


def is_live(round_: Round) -> bool:
    return bool(round_.drawer and round_.word and not round_.ending)


def share_elapsed(round_: Round, now: float) -> float:
    return (now - round_.began_at) / (round_.deadline - round_.began_at)


def time_left(round_: Round, now: float) -> float:
    """In coarse steps, since each costs the chat an edit."""
    pace = (round_.deadline - round_.began_at) / _COUNTDOWN_STEPS
    return pace * math.ceil((round_.deadline - now) / pace - 1e-6)


def share_shown(match: Match, now: float) -> float:
    """How much of an upload or of the hat's drawing the chat may see. A right guess halts it."""
    round_, unfolding = match.round, _unfolding(match.round)
    if not unfolding:
        return 1
    elapsed = (round_.won_at or now) - round_.began_at
    return min(1, (1 + elapsed // unfolding.pace(match)) / unfolding.steps)


def next_change(match: Match, now: float) -> float:
    """When the round ends, or the picture, the hint or the hat may have something new to show."""
    round_, unfolding = match.round, _unfolding(match.round)
    if round_.phase is not Phase.DRAWING:
        return round_.deadline
    paces = [(round_.deadline - round_.began_at) / _HINT_CHECKS]
    if unfolding and share_shown(match, now) < 1:
        paces.append(unfolding.pace(match))
    times = [round_.began_at + ((now - round_.began_at) // pace + 1) * pace for pace in paces]
    if round_.hat_at and round_.hat_at > now:
        times.append(round_.hat_at)
    return min(round_.deadline, *times)


def let_hat_guess(step: Step, look: Look) -> None:
    round_ = step.round
    if look.round != round_.number or round_.hat_at is not None or not look.sight:
        return
    confidence = entries.confidence_in_word(step, look.sight)
    if confidence >= max(*look.sight.values(), step.world.pass_mark(round_.word)):
        round_.hat_at = step.now + _HAT_THINKS_SECONDS


def take_guess(step: Step, guess: Guess) -> None:
    round_, key = step.round, guess.person.key
    if key == round_.drawer:
        _hear_drawer(step, guess)
        return
    entry = shown(round_)
    if not entry:
        raise RefusalError("guess.nothing_yet")
    if key in round_.winners:
        raise RefusalError("guess.already_right")
    if len(guess.text) > _LONGEST_GUESS:
        raise RefusalError("guess.too_long")
    guesser = round_.guessers.get(key)
    if guesser and step.now - guesser.last_at < _SECONDS_BETWEEN_GUESSES:
        raise RefusalError("guess.too_fast")

    step.seat(guess.person)
    guesser = round_.guessers.setdefault(key, Guesser(step.now))
    guesser.last_at = step.now
    judgement = step.world.judge(guess.text, round_.word)
    if judgement is Judgement.RIGHT:
        _win(step, key, entry)
        return
    guesser.wrong += 1
    near = judgement is Judgement.NEAR
    step.reaction = Reaction.NEAR if near else None
    telling = near or step.world.lexicon.mentions(guess.text, round_.word)
    round_.remarks = [*round_.remarks, Remark(key, None if telling else guess.text)][
        -_REMARKS_KEPT:
    ]


def _win(step: Step, key: str, entry: Entry) -> None:
    round_ = step.round
    if step.world.was_tipped_off(key):
        # Saying so now would confirm the word, so it waits for the result.
        round_.tipped_off = list(dict.fromkeys([*round_.tipped_off, key]))
        return
    first = round_.won_at is None
    if round_.won_at is None:
        round_.won_at = step.now
    share = (round_.won_at - round_.began_at) / step.match.settings.seconds
    step.award(key, "guessed", scoring.guess(share, round_.guessers[key].wrong, first=first), entry)
    if first:
        hat_plays = step.match.hat_knows(round_.word, step.world.lexicon)
        if hat_plays and (round_.hat_at or math.inf) > step.now:
            step.award(key, "beat_hat", scoring.BEATING_THE_HAT, entry)
        round_.phase, round_.deadline = Phase.GRACE, step.now + GRACE_SECONDS
    round_.winners.append(key)
    step.reaction = Reaction.RIGHT


def _hear_drawer(step: Step, guess: Guess) -> None:
    round_ = step.round
    at_stake = guess.public and is_live(round_) and round_.phase is not Phase.GRACE
    if not at_stake or not step.world.lexicon.mentions(guess.text, round_.word):
        raise RefusalError("guess.own_drawing")
    lifecycle.finish_round(step, Ending.SPOILED)


def _unfolding(round_: Round) -> _Unfolding | None:
    entry = shown(round_)
    if not entry or round_.ending:
        return None
    return _SKETCH if round_.drawer == HAT else _UPLOAD if entry.uploaded else None

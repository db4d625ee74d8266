"""The hat draws a word line by line, and the chat races to name it."""

from dataclasses import replace

from bot.game.chat import Person
from bot.game.refusal import RefusalError
from bot.game.rounds import entries, guessing, lifecycle
from bot.game.rounds.events import Event, Guess, Join
from bot.game.rounds.state import HAT, Ending, Entry, Match, Phase
from bot.game.rounds.step import Rules, Step

BREATHER_SECONDS = 4
"""For reading a result, and so that a late guess costs nothing in the next round."""


class HatRules(Rules):
    guessed_by_chat = True
    needs_company = False

    def start(self, step: Step, starter: Person) -> bool:
        # The hat can't draw a chat's own words.
        step.match.settings = replace(step.match.settings, own_words=False)
        return True

    def open_round(self, step: Step) -> bool:
        if step.round.number and _deserted(step.match):
            return False
        if step.new_round(Phase.CALLING, BREATHER_SECONDS).number == 1:
            _draw(step)
        return True

    def apply(self, step: Step, event: Event) -> None:
        match event:
            case Guess():
                guessing.take_guess(step, event)
            case Join():
                pass  # Nobody else draws, so there is no queue.
            case _:
                raise RefusalError("entry.closed")

    def catch_up(self, step: Step) -> None:
        if step.now < step.round.deadline:
            return
        if step.round.phase is Phase.CALLING:
            _draw(step)
        else:
            lifecycle.finish_round(step, Ending.PLAYED)

    def close_round(self, step: Step, ending: Ending) -> None:
        if not step.round.word:
            return
        step.match.played += 1
        if ending is not Ending.HIDDEN:
            entries.keep_for_replay(step, HAT)
            step.tell("result")

    def take_down(self, step: Step, artist: str) -> None:
        lifecycle.finish_round(step, Ending.HIDDEN)

    def wake_at(self, match: Match, now: float) -> float:
        return guessing.next_change(match, now)


def _deserted(match: Match) -> bool:
    """Two drawings running have gone to time without a guess."""
    return match.round.ending is Ending.PLAYED and not match.active_players()


def _draw(step: Step) -> None:
    round_ = step.round
    step.enter_phase(Phase.DRAWING, step.match.settings.seconds)
    drawing = f"{step.match.round_id(round_.number)}-{HAT}"
    step.set_word(step.world.sketch(drawing))
    round_.entries[HAT] = Entry(drawing, step.now, round_.deadline, revision=1)
    # It has the answer from the start, so there is no bonus for beating it.
    round_.drawer, round_.hat_at = HAT, step.now

"""One player draws a few words for the hat, each against the clock."""

from bot.game.refusal import RefusalError
from bot.game.rounds import entries, lifecycle, scoring
from bot.game.rounds.events import Event, GiveUp, Ink, Look, Open, Submit, UsePaper
from bot.game.rounds.state import Ending, Match, Phase
from bot.game.rounds.step import Rules, Step

WORDS = 6
_IDLE_SECONDS = 300


class SoloRules(Rules):
    private = True
    needs_company = False
    canvas_seconds = 45
    most_points = scoring.SOLO_WORD

    def rounds(self, match: Match) -> int:
        return WORDS

    def word(self, step: Step) -> str:
        return step.world.deal(1, for_hat=True)[0]

    def open_round(self, step: Step) -> bool:
        step.new_round(Phase.CALLING, _IDLE_SECONDS)
        return True

    def apply(self, step: Step, event: Event) -> None:
        match event:
            case Open(person) if person.key == step.match.starter:
                if step.round.phase is Phase.CALLING:
                    step.seat(person)
                    step.set_word(self.word(step))
                    step.enter_phase(Phase.DRAWING, self.canvas_seconds)
                entry = entries.open_entry(step, person.key, self.canvas_seconds)
            case UsePaper(player, number):
                entries.use_paper(entry := entries.live_entry(step, player, number))
            case Ink(player, number):
                entries.add_ink(entry := entries.live_entry(step, player, number))
            case Look(player, number, sight):
                entries.judge_entry(step, entry := entries.live_entry(step, player, number), sight)
            case Submit(player, number, sight):
                entries.add_picture(entry := entries.live_entry(step, player, number))
                entries.judge_entry(step, entry, sight)
            case GiveUp(player, number):
                entries.live_entry(step, player, number)
                lifecycle.finish_round(step, Ending.SKIPPED)
                return
            case _:
                raise RefusalError("game.not_yours")
        step.round.deadline = entry.deadline
        if entry.settled:
            lifecycle.finish_round(step, Ending.PLAYED)

    def catch_up(self, step: Step) -> None:
        if step.now >= step.round.deadline:
            lifecycle.finish_round(step, Ending.MISSED, last=step.round.phase is Phase.CALLING)

    def close_round(self, step: Step, ending: Ending) -> None:
        for player, entry in step.round.entries.items():
            step.match.played += 1
            if entry.passed:
                step.award(player, "drew", scoring.passed_entry(entry, self.most_points), entry)
                entries.keep_for_replay(step, player)
            elif ending is Ending.MISSED and not entry.revision:
                # They aren't at the canvas, where they would see the clock run out.
                step.tell("timed_out")


class DailyRules(SoloRules):
    """One word, the same for everyone."""

    canvas_seconds = 60
    most_points = scoring.DAILY_WORD

    def rounds(self, match: Match) -> int:
        return 1

    def word(self, step: Step) -> str:
        return step.world.daily_word(step.match.day)

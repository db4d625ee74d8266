"""Everyone draws the same word. The hat ranks the drawings, and the crowd picks a favourite."""

from collections import Counter

from bot.game.chat import Person
from bot.game.refusal import RefusalError
from bot.game.rounds import entries, lifecycle, scoring
from bot.game.rounds.events import Event, GiveUp, Ink, Look, Open, Submit, UsePaper, Vote
from bot.game.rounds.state import Ending, Entry, Match, Phase
from bot.game.rounds.step import Rules, Step

MOST_ENTRIES = 20
VOTING_SECONDS = 20
ENTERING_SECONDS = 45
_LATECOMER_SECONDS = 15
_FINISHING_TOUCH_SECONDS = 5


class RaceRules(Rules):
    def open_round(self, step: Step) -> bool:
        step.new_round(Phase.DRAWING, step.match.wait(ENTERING_SECONDS))
        step.set_word(self.deal(step))
        return True

    def deal(self, step: Step) -> str:
        return step.world.deal(1, for_hat=True)[0]

    def apply(self, step: Step, event: Event) -> None:
        busy = _still_drawing(step.match)
        match event:
            case Open(person):
                _open(step, person)
            case UsePaper(player, number):
                entries.use_paper(entries.live_entry(step, player, number))
            case Ink(player, number):
                entries.add_ink(entries.live_entry(step, player, number))
            case Look(player, number, sight):
                entries.judge_entry(step, entries.live_entry(step, player, number), sight)
            case Submit(player, number, sight):
                entries.add_picture(entry := entries.live_entry(step, player, number))
                entries.judge_entry(step, entry, sight)
            case GiveUp(player, number):
                entries.live_entry(step, player, number).closed = True
            case Vote():
                _vote(step, event)
            case _:
                raise RefusalError("entry.closed")
        if busy and not _still_drawing(step.match):
            _call_last_entries(step)

    def catch_up(self, step: Step) -> None:
        match, round_ = step.match, step.round
        busy = _still_drawing(match)
        for entry in busy:
            entry.closed = step.now >= entry.deadline
        if _still_drawing(match):
            return
        if busy:
            _call_last_entries(step)
        if step.now < round_.deadline:
            return
        if round_.phase is Phase.DRAWING and len(_drawn(match)) > 1:
            step.enter_phase(Phase.VOTING, max(VOTING_SECONDS, match.wait(0) / 4))
            _rank(step)
        else:
            lifecycle.finish_round(step, Ending.PLAYED, last=not round_.entries)

    def close_round(self, step: Step, ending: Ending) -> None:
        round_ = step.round
        step.match.played += 1
        if round_.phase is Phase.DRAWING:
            _rank(step, finished=ending is Ending.PLAYED)
        elif tally := Counter(
            key for key in round_.votes.values() if not round_.entries[key].copied
        ):
            round_.winners = [key for key in round_.gallery if tally[key] == max(tally.values())]
            for key in round_.winners:
                step.award(key, "favourite", scoring.CROWD_FAVOURITE, round_.entries[key])
            step.tell("favourite")

    def take_down(self, step: Step, artist: str) -> None:
        round_ = step.round
        round_.gallery = [key for key in round_.gallery if key != artist]
        round_.votes = {voter: key for voter, key in round_.votes.items() if key != artist}
        if round_.gallery:
            step.tell("gallery")

    def wake_at(self, match: Match, now: float) -> float:
        return min((e.deadline for e in _still_drawing(match)), default=match.round.deadline)


def _still_drawing(match: Match) -> list[Entry]:
    return [entry for entry in match.round.entries.values() if not entry.settled]


def _drawn(match: Match) -> dict[str, Entry]:
    return {key: entry for key, entry in match.round.entries.items() if entry.revision}


def _open(step: Step, person: Person) -> None:
    round_ = step.round
    if round_.phase is not Phase.DRAWING:
        raise RefusalError("race.voting")
    if person.key not in round_.entries and len(round_.entries) >= MOST_ENTRIES:
        raise RefusalError("race.full", most=MOST_ENTRIES)
    step.seat(person)
    entries.open_entry(step, person.key, step.match.settings.seconds)


def _call_last_entries(step: Step) -> None:
    """Every pen is down: close soon if all the regulars have drawn, or wait a little for them."""
    round_, last = step.round, step.match.last
    regulars = set(last.gallery) if last and not step.match.relaxed else set()
    if len(regulars) > 1 and round_.entries.keys() >= regulars:
        round_.deadline = step.now + _FINISHING_TOUCH_SECONDS
    else:
        round_.deadline = max(round_.deadline, step.now + _LATECOMER_SECONDS)


def _rank(step: Step, *, finished: bool = True) -> None:
    """A round that was cut short earns nothing, or the leader could cut off the rest."""
    drawn = _drawn(step.match)
    for entry in step.round.entries.values():
        entry.closed = True

    def order(key: str) -> tuple[bool, bool, float]:
        entry = drawn[key]
        timed = entry.passed and not entry.uploaded
        return not entry.passed, not timed, (entry.passed_in or 0) if timed else -entry.confidence

    step.round.gallery = sorted(drawn, key=order)
    for uploaded in (False, True):
        rivals = [key for key in step.round.gallery if drawn[key].uploaded == uploaded]
        for key in rivals:
            entries.keep_for_replay(step, key)
            if drawn[key].passed and finished:
                place = sum(order(rival) < order(key) for rival in rivals)
                step.award(key, "drew", scoring.race_place(place, len(rivals)), drawn[key])
    if drawn:
        step.tell("gallery")


def _vote(step: Step, vote: Vote) -> None:
    round_, players = step.round, step.match.players
    chosen = next((key for key in round_.gallery if players[key].seat == vote.choice), None)
    if vote.round != round_.number or not chosen:
        raise RefusalError("race.vote_over")
    if chosen == vote.person.key:
        raise RefusalError("race.own_vote")
    step.seat(vote.person)
    round_.votes[vote.person.key] = chosen

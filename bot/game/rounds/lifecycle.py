"""The way from a game's first round to its end."""

from bot.game.chat import Person
from bot.game.refusal import RefusalError
from bot.game.rounds import entries, panels
from bot.game.rounds.events import Compare, Event, Motion, Remove, Retell, Tick, Void
from bot.game.rounds.state import Ending
from bot.game.rounds.step import Step

TURNS_MISSED_TO_BE_OUT = 2
_STARTER_RULES_BELOW = 3


def start(step: Step, starter: Person) -> None:
    step.seat(starter)
    if step.rules.start(step, starter):
        next_round(step)


def advance(step: Step, event: Event) -> None:
    """Fire what is overdue, so that no event can beat a deadline, and then apply the event."""
    if not step.match.over:
        step.rules.catch_up(step)
    try:
        match event:
            case Tick():
                pass
            case Void():
                _void(step, event.target)
            case Remove():
                _remove(step, event.player)
            case Retell():
                panels.retell(step)
            case _ if step.match.over:
                raise RefusalError("game.over")
            case Compare():
                entries.note_copy(step, event)
            case Motion():
                _move(step, event)
            case _:
                step.rules.apply(step, event)
    except RefusalError as refusal:
        step.refusal = refusal


def finish_round(step: Step, ending: Ending, *, last: bool = False) -> None:
    step.round.ending = ending
    for entry in step.round.entries.values():
        entry.closed = True
    step.rules.close_round(step, ending)
    step.match.last = step.round
    if last:
        end(step)
    else:
        next_round(step)


def next_round(step: Step) -> None:
    if step.match.played >= step.rules.rounds(step.match) or not step.rules.open_round(step):
        end(step)


def end(step: Step) -> None:
    step.match.ended_at = step.now
    for key in step.match.scores():
        step.match.players[key].house = step.world.house(key)
    step.tell("replay")
    step.tell("ended")


def _move(step: Step, motion: Motion) -> None:
    match = step.match
    active = match.active_players()
    small_game = len(active) < _STARTER_RULES_BELOW
    if not (motion.admin or (motion.player == match.starter and small_game)):
        if motion.player not in active:
            raise RefusalError("motion.not_playing")
        backers = match.stops if motion.stop else step.round.skips
        if motion.player not in backers:
            backers.append(motion.player)
        missing = len(active) // 2 + 1 - len(set(backers) & set(active))
        if missing > 0:
            raise RefusalError("motion.stop" if motion.stop else "motion.skip", missing=missing)
    finish_round(step, Ending.SKIPPED, last=motion.stop)


def _void(step: Step, target: str) -> None:
    match = step.match
    match.voided.append(target)
    match.points = [p for p in match.points if target not in (p.drawing, match.round_id(p.round))]
    artists = [key for key, entry in step.round.entries.items() if entry.drawing == target]
    if artists and not match.over:
        step.rules.take_down(step, artists[0])


def _remove(step: Step, key: str) -> None:
    match = step.match
    if key not in match.players:
        return
    match.players[key].queued_at = None
    match.points = [points for points in match.points if points.player != key]
    match.works = {drawing: work for drawing, work in match.works.items() if work.artist != key}
    if step.rules.private:
        match.ended_at = step.now
    elif step.round.drawer == key and not match.over:
        finish_round(step, Ending.HIDDEN)

    del match.players[key]
    match.starter = "" if match.starter == key else match.starter
    match.stops = [backer for backer in match.stops if backer != key]
    for round_ in filter(None, (match.round, match.last)):
        round_.entries.pop(key, None)
        round_.guessers.pop(key, None)
        round_.drawer = None if round_.drawer == key else round_.drawer
        round_.remarks = [remark for remark in round_.remarks if remark.player != key]
        round_.votes = {voter: to for voter, to in round_.votes.items() if key not in (voter, to)}
        for keys in (round_.winners, round_.tipped_off, round_.gallery, round_.skips):
            keys[:] = [other for other in keys if other != key]

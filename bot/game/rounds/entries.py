"""A player's drawing, from the press of Draw to the hat's judgement."""

from bot.game.refusal import RefusalError
from bot.game.rounds.events import Compare, Sight
from bot.game.rounds.state import Entry, Work
from bot.game.rounds.step import Step

PAPER_SECONDS = 180


def open_entry(step: Step, player: str, canvas_seconds: float) -> Entry:
    """Start a player's clock, unless it is running already."""
    match, entries = step.match, step.round.entries
    if player not in entries:
        drawing = f"{match.round_id(step.round.number)}-{match.players[player].seat}"
        entries[player] = Entry(drawing, step.now, step.now + canvas_seconds)
        if not match.has_canvas:
            use_paper(entries[player])
    step.entrant = player
    return entries[player]


def live_entry(step: Step, player: str, round_number: int) -> Entry:
    entry = step.round.entries.get(player)
    if not entry or entry.closed or round_number != step.round.number:
        raise RefusalError("entry.closed")
    return entry


def use_paper(entry: Entry) -> None:
    if entry.settled:
        raise RefusalError("entry.closed")
    entry.paper = True
    entry.deadline = max(entry.deadline, entry.opened_at + PAPER_SECONDS)


def add_ink(entry: Entry) -> None:
    if not entry.takes_ink:
        raise RefusalError("entry.closed")
    entry.revision += 1


def add_picture(entry: Entry) -> None:
    if entry.settled:
        raise RefusalError("entry.closed")
    entry.uploaded, entry.copied = True, False
    entry.revision += 1


def note_copy(step: Step, event: Compare) -> None:
    """A drawer can think better of it, until the copy has been guessed."""
    round_, entry = step.round, step.round.entries.get(event.player)
    if entry and not entry.uploaded and event.round == round_.number:
        guessed = bool(round_.winners) or round_.hat_at is not None
        entry.copied = event.copied or (entry.copied and guessed)


def confidence_in_word(step: Step, sight: Sight) -> float:
    """Words that look alike in a doodle count for each other."""
    word = step.round.word
    return sum(sight.get(name, 0) for name in (word, *step.world.lexicon.twins(word)))


def name_entry(entry: Entry, sight: Sight) -> None:
    best = max(sight, key=sight.__getitem__) if sight else None
    if best != entry.seen_as:
        entry.seen_as = best
        entry.remarks_made += 1


def judge_entry(step: Step, entry: Entry, sight: Sight) -> None:
    if entry.passed or not sight:
        return
    name_entry(entry, sight)
    entry.confidence = min(1, confidence_in_word(step, sight))
    if entry.confidence >= step.world.pass_mark(step.round.word) and not entry.copied:
        entry.passed_in = step.now - entry.opened_at


def keep_for_replay(step: Step, player: str) -> None:
    entry = step.round.entries[player]
    step.match.works[entry.drawing] = Work(player, step.round.word, entry.uploaded)

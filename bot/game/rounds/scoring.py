"""What everything is worth."""

from bot.game.rounds.state import Entry

BEATING_THE_HAT = 25
CROWD_FAVOURITE = 25
SEEN_ONLY_BY_THE_HAT = 15
SOLO_WORD = 60
DAILY_WORD = 100

_RACE_PASS = 40
_RACE_PLACES = (60, 40, 25, 15, 10)


def guess(share_of_time: float, wrong_guesses: int, *, first: bool) -> int:
    prize = max(20, 100 - 60 * min(1, share_of_time) - 5 * wrong_guesses)
    return round(prize if first else prize / 2)


def drawer(right_guesses: int) -> int:
    return min(90, 40 + 10 * right_guesses)


def passed_entry(entry: Entry, most: int) -> int:
    """Half for passing. The rest is for speed on the canvas, and for clarity on paper."""
    share_of_time = (entry.passed_in or 0) / (entry.deadline - entry.opened_at)
    merit = entry.confidence if entry.uploaded else 1 - share_of_time
    return round(most * (1 + merit) / 2)


def race_place(place: int, rivals: int) -> int:
    """`place` counts from 0 among the `rivals` who drew the same way, which sets the stakes."""
    bonus = _RACE_PLACES[place] if place < len(_RACE_PLACES) else 0
    return _RACE_PASS + (bonus if rivals > 1 else bonus // 3)

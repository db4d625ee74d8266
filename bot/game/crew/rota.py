"""Which duty a worker should take up or hand over, so that each has a fair share."""

import math
from collections.abc import Collection, Mapping

from bot.game.crew.crew import Duty

GRACE_SECONDS = 3
"""How long a duty stays vacant, since its worker may only be reconnecting to the database."""
_FIRST_RETRY_SECONDS = 5
_LONGEST_RETRY_SECONDS = 1800
"""Discord resets a token that opens 1,000 sessions in a day."""


class Rota:
    def __init__(self, duties: Mapping[str, Duty]) -> None:
        self._duties = duties
        self._workers = 1
        self._open_from: dict[str, float] = {}
        self._failures: dict[str, tuple[float, float]] = {}

    def see(self, workers: int, vacant: Collection[str], now: float) -> None:
        self._workers = workers
        self._open_from = {name: self._open_from.get(name, now + GRACE_SECONDS) for name in vacant}

    def waive_grace(self, name: str) -> None:
        self._open_from[name] = -math.inf

    def failed(self, name: str, now: float) -> None:
        pause, _ = self._failures.get(name, (_FIRST_RETRY_SECONDS / 2, now))
        pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        self._failures[name] = pause, now + pause

    def began(self, name: str) -> None:
        self._failures.pop(name, None)

    def next_to_take(self, mine: Collection[str], now: float) -> Duty | None:
        room = self._share() - self._load(mine)
        for name, duty in self._duties.items():
            _, retry_at = self._failures.get(name, (0, now))
            is_open = now >= max(self._open_from.get(name, math.inf), retry_at)
            if is_open and name not in mine and duty.weight <= max(room, 0):
                del self._open_from[name]
                return duty
        return None

    def surplus(self, mine: Collection[str]) -> Duty | None:
        movable = [duty for name, duty in self._duties.items() if duty.movable and name in mine]
        return movable[-1] if movable and self._load(mine) > self._share() else None

    def _load(self, names: Collection[str]) -> int:
        return sum(self._duties[name].weight for name in names)

    def _share(self) -> int:
        return math.ceil(self._load(self._duties) / self._workers)

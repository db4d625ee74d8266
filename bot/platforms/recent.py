"""A memory of the latest things, so that nothing grows for as long as the hat runs."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    """Keeps at `most` so many entries, each for so many `seconds` after it was last put."""

    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        seconds: float = math.inf,
        *,
        most: float = math.inf,
    ) -> None:
        self._clock = clock
        self._seconds = seconds
        self._most = most
        self._entries: OrderedDict[Key, tuple[float, Value]] = OrderedDict()

    def put(self, key: Key, value: Value) -> None:
        self._entries[key] = self._clock() + self._seconds, value
        self._entries.move_to_end(key)
        self._forget_old()

    def get(self, key: Key) -> Value | None:
        self._forget_old()
        return self._entries[key][1] if key in self._entries else None

    def pop(self, key: Key) -> Value | None:
        value = self.get(key)
        self._entries.pop(key, None)
        return value

    def _forget_old(self) -> None:
        now, entries = self._clock(), self._entries
        while entries and (len(entries) > self._most or next(iter(entries.values()))[0] <= now):
            entries.popitem(last=False)

"""Remembering things for a while, in memory that does not grow with age."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    def __init__(self, clock: Callable[[], float], seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        self._entries: OrderedDict[Key, tuple[float, Value]] = OrderedDict()

    def put(self, key: Key, value: Value) -> None:
        self._forget_old()
        self._entries[key] = self._clock() + self._seconds, value
        self._entries.move_to_end(key)

    def get(self, key: Key) -> Value | None:
        self._forget_old()
        return self._entries[key][1] if key in self._entries else None

    def _forget_old(self) -> None:
        now = self._clock()
        while self._entries and next(iter(self._entries.values()))[0] <= now:
            self._entries.popitem(last=False)

"""How long and how large a clip may be."""

import time

from classifier.errors import UnreadableError

MAX_SECONDS = 30
MAX_FRAME_PIXELS = 4096 * 2304
DEADLINE_SECONDS = 20
"""Of processor time, so that a busy machine is slower but refuses nothing more."""

_GRACE_SECONDS = 0.5
"""A recording that was stopped at 30 seconds can come out a few frames longer."""


class Deadline:
    def __init__(self) -> None:
        self._end = time.thread_time() + DEADLINE_SECONDS

    @property
    def passed(self) -> bool:
        return time.thread_time() > self._end

    def check(self) -> None:
        if self.passed:
            raise UnreadableError("That clip takes too long to read, so send a smaller one.")


def check_length(seconds: float) -> None:
    if seconds > MAX_SECONDS + _GRACE_SECONDS:
        raise UnreadableError(f"That clip is over the limit of {MAX_SECONDS} seconds.")


def check_frame_size(width: int, height: int) -> None:
    if width * height > MAX_FRAME_PIXELS:
        raise UnreadableError("That clip's frames are over the limit of 4096 × 2304 pixels.")


def damaged() -> UnreadableError:
    return UnreadableError("That clip is cut short or damaged.")

"""When a PostgreSQL transaction that failed is run again."""

import random
import threading
import time

from sqlalchemy.exc import DBAPIError

OUTAGE_SECONDS = 30
"""A restart is waited out. Once the server has been away this long, transactions fail at once."""

_ROLLED_BACK = ("40001", "40P01", "25P03")
"""It crossed another transaction, or this worker froze in the middle of it."""
_GOING_OR_COMING = ("08", "57P")
_MOST_CONFLICTS = 50
_LONGEST_CONFLICT_PAUSE = 0.05
_OUTAGE_PAUSE = 0.2


class Retries:
    def __init__(self) -> None:
        self._away_since: float | None = None
        self._closed = threading.Event()

    def succeeded(self) -> None:
        self._away_since = None

    def wait(self, error: DBAPIError, tries: int, *, committing: bool) -> bool:
        """Pause before another try, or return False if there is to be none."""
        state = getattr(error.orig, "sqlstate", None)
        if state in _ROLLED_BACK:
            time.sleep(random.uniform(0, min(2**tries / 2000, _LONGEST_CONFLICT_PAUSE)))
            return tries < _MOST_CONFLICTS
        unreached = error.statement is None and not state
        away = unreached or error.connection_invalidated or str(state).startswith(_GOING_OR_COMING)
        # A commit that got no answer may have happened, and must not happen twice.
        if committing or not away:
            return False
        if self._away_since is None:
            self._away_since = time.monotonic()
            return True
        patient = time.monotonic() - self._away_since < OUTAGE_SECONDS
        return patient and not self._closed.wait(_OUTAGE_PAUSE)

    def close(self) -> None:
        self._closed.set()

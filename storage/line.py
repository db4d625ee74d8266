"""A worker's line to the others on its PostgreSQL: advisory locks, and LISTEN and NOTIFY.

The server drops a line's locks when it ends, so nothing has to notice that a worker has died.
"""

import zlib
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any, Self

from psycopg import AsyncConnection
from psycopg import Error as LineError

from storage.database import SILENCE_SECONDS, Database

__all__ = ["Census", "Line", "LineError"]

_EVERYONE = "workers"
_LOCKS = """
    SELECT objid, pid FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND classid = %s
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


@dataclass(frozen=True)
class Census:
    workers: frozenset[int]
    """Those who share the same duties, this one among them."""
    strangers: int
    """How many have other duties."""
    vacant: frozenset[str]


class Line:
    """Every method raises `LineError` once the line is broken."""

    def __init__(self, duties: Sequence[str]) -> None:
        self._duties = duties
        self._team = f"{_EVERYONE} for {sorted(duties)}"
        self._connections = AsyncExitStack()

    @classmethod
    async def open(cls, database: Database, duties: Sequence[str]) -> Self:
        line = cls(duties)
        try:
            await line._join(database.connect_arguments())
        except BaseException:
            await line.close()
            raise
        return line

    async def _join(self, arguments: dict[str, Any]) -> None:
        # A connection that is listening can do nothing else.
        self._hand, self._ear = await self._connect(arguments), await self._connect(arguments)
        [(schema, self._pid)] = await self._ask("SELECT current_schema(), pg_backend_pid()")
        self._realm = _key(f"doodlehat {schema}")
        self._channel = f"doodlehat_{self._realm}"
        await self._ear.execute(f"LISTEN {self._channel}")
        await self._hand.execute(
            f"SET synchronous_commit = off; SET idle_session_timeout = '{SILENCE_SECONDS}s'"
        )
        keys = [_key(self._team), _key(_EVERYONE)]
        await self._ask("SELECT pg_advisory_lock_shared(%s, unnest(%s::int[]))", self._realm, keys)

    async def census(self) -> Census:
        holders: defaultdict[int, set[int]] = defaultdict(set)
        for key, pid in await self._ask(_LOCKS, self._realm):
            holders[key].add(pid)
        team = frozenset(holders[_key(self._team)])
        vacant = frozenset(duty for duty in self._duties if not holders[_key(duty)])
        return Census(team, len(holders[_key(_EVERYONE)] - team), vacant)

    async def take(self, duty: str) -> bool:
        [(taken,)] = await self._ask("SELECT pg_try_advisory_lock(%s, %s)", self._realm, _key(duty))
        return bool(taken)

    async def release(self, duty: str) -> None:
        await self._ask("SELECT pg_advisory_unlock(%s, %s)", self._realm, _key(duty))

    async def tell(self, messages: Collection[str]) -> None:
        await self._ask("SELECT pg_notify(%s, unnest(%s::text[]))", self._channel, list(messages))

    async def listen(self) -> AsyncIterator[str]:
        """Yield what the others tell."""
        async for notice in self._ear.notifies():
            if notice.pid != self._pid:
                yield notice.payload

    async def close(self) -> None:
        await self._connections.aclose()

    async def _connect(self, arguments: dict[str, Any]) -> AsyncConnection:
        connection = await AsyncConnection.connect(autocommit=True, **arguments)
        self._connections.push_async_callback(connection.close)
        return connection

    async def _ask(self, query: str, *parameters: object) -> list[Any]:
        return await (await self._hand.execute(query, parameters or None)).fetchall()


def _key(name: str) -> int:
    return zlib.crc32(name.encode()) >> 1

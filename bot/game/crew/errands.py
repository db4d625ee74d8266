"""Stored work for whichever worker has a duty. It is done once, unless that worker is killed."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable

from bot.game.services import Services
from storage import OutageError, errands
from storage.errands import Errand

logger = logging.getLogger(__name__)

_MOST_TRIES = 3
"""If an errand is what kills workers, trying it for ever would keep them all down."""
_OUTAGE_PAUSE_SECONDS = 5


class Errands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.runners: dict[str, Callable[[str], Awaitable[None]]] = {}
        """For each kind, what is given its body. They are called in the order of leaving."""
        self._in_hand: set[int] = set()
        services.crew.listen("errand", self._hear)
        services.crew.on_catching_up.append(self._look)

    async def leave(self, duty: str, kind: str, body: str, key: object = None) -> None:
        """Store an errand, unless one of its kind has had that key."""
        services, key = self._services, f"{kind} {secrets.token_hex(8) if key is None else key}"
        # Told even of a repeat, since whoever stored the first may have died before telling.
        await services.db.run(errands.add, key, duty, kind, body, services.clock())
        services.crew.tell("errand", duty)
        self._hear(duty)

    def _hear(self, duty: str) -> None:
        if duty in self._services.crew.held():
            self._look()

    def _look(self) -> None:
        if self.runners:
            self._services.tasks.refresh("errands", self._take)

    async def _take(self) -> None:
        services = self._services
        while (held := services.crew.held()) and (
            taken := await services.db.run(errands.take, held, set(self._in_hand))
        ):
            for errand in taken:
                if errand.duty in services.crew.held():
                    self._in_hand.add(errand.id)
                    services.tasks.start(self._run(errand))

    async def _run(self, errand: Errand) -> None:
        try:
            if errand.tries <= _MOST_TRIES:
                await self.runners[errand.kind](errand.body)
            else:
                logger.error("A %s was dropped, since no worker lived to finish it.", errand.kind)
        except asyncio.CancelledError:
            self._in_hand.remove(errand.id)
            raise
        except Exception:
            logger.exception("A %s could not be seen to.", errand.kind)
        await self._finish(errand)
        self._in_hand.remove(errand.id)

    async def _finish(self, errand: Errand) -> None:
        """Left unfinished, it would keep its text, and be done again after the next start."""
        while True:
            try:
                return await self._services.db.insist(errands.finish, errand.id)
            except OutageError:
                await asyncio.sleep(_OUTAGE_PAUSE_SECONDS)

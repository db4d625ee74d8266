"""A crew of however many workers have the same PostgreSQL. A duty is an advisory lock."""

import asyncio
import json
import logging
import math
import time
from contextlib import suppress

from bot.game.chat import Place
from bot.game.crew.crew import Crew, Duty
from bot.game.crew.rota import Rota
from bot.game.tasks import Tasks
from storage import Database, StorageError
from storage.database import SILENCE_SECONDS
from storage.line import Census, Line, LineError

logger = logging.getLogger(__name__)

_BEAT_SECONDS = 0.5
_SURE_SECONDS = SILENCE_SECONDS * 2 / 3
"""A worker that has stalled doubts its duties well before the server would take them away."""
_UNLIKE = (
    "Another worker on this database plays on other platforms or shards. "
    "Give each worker the same settings, and stop them all to change those."
)


class SharedCrew(Crew):
    shared = True

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._tasks, self._changes = Tasks(), Tasks()
        self._rota = Rota(self.duties)
        self._line: Line | None = None
        self._workers: frozenset[int] = frozenset()
        self._heard_at = self._sure_until = -math.inf
        # A duty is locked, then running, then served, and is given up in the opposite order.
        self._locked: set[str] = set()
        self._running: set[str] = set()
        self._served: set[str] = set()
        self._untold: dict[str, None] = {}
        self._has_untold = asyncio.Event()
        self.listen("vacant", self._rota.waive_grace)

    async def offer(self, duty: Duty) -> None:
        self.duties[duty.name] = duty

    async def start(self) -> None:
        """Take a share of the vacant duties. One that can't begin now stops the start."""
        try:
            line = await self._connect()
            census = await self._beat(line)
            if census.strangers:
                raise StorageError(_UNLIKE)
            self._tasks.start(self._stay_connected(line))
            for name in census.vacant:
                self._rota.waive_grace(name)
            while duty := self._rota.next_to_take(self._locked, time.monotonic()):
                await self._take(duty)
        except LineError as error:
            reason = str(error).partition("\n")[0]
            raise StorageError(f"PostgreSQL 14 or newer can't be reached ({reason}).") from None
        self._changes.start(self._keep_share())

    def held(self) -> list[str]:
        sure = not self._retired and time.monotonic() < self._sure_until
        return sorted(self._served & self._locked) if sure else []

    def hosts(self, place: Place) -> bool:
        return any(self.duties[name].covers(place) for name in self.held())

    def reaches(self, place: Place) -> bool:
        return any(self.duties[name].covers(place) for name in self._running)

    def tell(self, topic: str, *details: str | float) -> None:
        self._untold[json.dumps([topic, *details])] = None
        self._has_untold.set()

    async def retire(self) -> None:
        await self._changes.cancel()
        await super().retire()

    async def close(self) -> None:
        await self._changes.cancel()
        await self._tasks.cancel()
        for name in list(self._locked):
            await self._release(name)
        if line := self._line:
            with suppress(LineError):
                await line.tell(self._untold)
            await line.close()

    async def _keep_share(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS / 2)
            if lost := self._running - self._locked:
                await self._give_up(self.duties[lost.pop()])
            elif duty := self._rota.surplus(self._locked):
                await self._give_up(duty)
            elif duty := self._rota.next_to_take(self._locked, time.monotonic()):
                try:
                    if await self._take(duty):
                        logger.info("This worker now hosts %s.", duty.name)
                except LineError:
                    pass
                except Exception as error:
                    logger.error("This worker can't host %s for now. %s", duty.name, error)
                    self._rota.failed(duty.name, time.monotonic())
                    await self._give_up(duty)

    async def _take(self, duty: Duty) -> bool:
        if not self._line or not await self._line.take(duty.name):
            return False
        self._locked.add(duty.name)
        await duty.begin()
        self._running.add(duty.name)
        self._served.add(duty.name)
        self._rota.began(duty.name)
        self._catch_up()
        return True

    async def _give_up(self, duty: Duty) -> None:
        self._served.discard(duty.name)
        await self._stand_down()
        was_running = duty.name in self._running
        self._running.discard(duty.name)
        try:
            await duty.end()
        except Exception:
            logger.exception("Hosting %s did not end cleanly.", duty.name)
        await self._release(duty.name)
        if was_running:
            logger.info("This worker no longer hosts %s.", duty.name)

    async def _release(self, name: str) -> None:
        if name in self._locked:
            self._locked.remove(name)
            with suppress(LineError):
                if self._line:
                    await self._line.release(name)
            self.tell("vacant", name)

    async def _connect(self) -> Line:
        """Open a line, and take back each lock that no other worker has taken meanwhile."""
        line = await Line.open(self._database, list(self.duties))
        try:
            retaken = {name for name in list(self._locked) if await line.take(name)}
            self._locked &= retaken
            self._line = line
            # A duty that was given up meanwhile had no line on which to be released.
            for name in retaken - self._locked:
                await line.release(name)
        except BaseException:
            self._line = None
            await line.close()
            raise
        return line

    async def _stay_connected(self, line: Line) -> None:
        while True:
            try:
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._hear(line))
                    both.create_task(self._speak(line))
            except* LineError:
                logger.warning("Lost the database. Games go on when it is back.")
            self._line, self._sure_until = None, -math.inf
            self._rota.see(len(self._workers), (), 0)
            await line.close()
            line = await self._reconnect()
            logger.info("The database is back.")

    async def _reconnect(self) -> Line:
        while True:
            await asyncio.sleep(_BEAT_SECONDS / 2)
            with suppress(LineError):
                return await self._connect()
            if time.monotonic() - self._heard_at > SILENCE_SECONDS:
                # Still hearing its chats, it would take their messages from a worker that is well.
                self.cut_off = True
                self._locked.clear()

    async def _hear(self, line: Line) -> None:
        async for message in line.listen():
            try:
                topic, *details = json.loads(message)
                for listener in () if self._retired else self._listeners.get(topic, ()):
                    listener(*details)
            except Exception:
                logger.exception("Another worker's message could not be followed.")

    async def _speak(self, line: Line) -> None:
        next_beat = -math.inf
        while True:
            if time.monotonic() >= next_beat:
                await self._beat(line)
                next_beat = time.monotonic() + _BEAT_SECONDS
            self._has_untold.clear()
            if told := self._untold:
                self._untold = {}
                try:
                    await line.tell(told)
                except BaseException:
                    self._untold = told | self._untold
                    raise
            with suppress(TimeoutError):
                async with asyncio.timeout(next_beat - time.monotonic()):
                    await self._has_untold.wait()

    async def _beat(self, line: Line) -> Census:
        asked_at = time.monotonic()
        census = await line.census()
        now = time.monotonic()
        # A worker that has died may have stored a step that it never told of.
        missed = now >= self._sure_until or self._workers - census.workers
        self._workers, self.cut_off = census.workers, False
        self._heard_at, self._sure_until = asked_at, asked_at + _SURE_SECONDS
        self._rota.see(len(census.workers), census.vacant, now)
        if missed and not self._retired:
            self._catch_up()
        return census

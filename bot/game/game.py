"""The game, as the platforms and the command line see it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from bot.game.canvas.canvases import Canvases
from bot.game.chat import Command, Place, Platform, Request
from bot.game.commands import all_routes
from bot.game.crew import Crew
from bot.game.crew.errands import Errands
from bot.game.crew.forwarding import Forwarding
from bot.game.dispatch import Dispatcher
from bot.game.hosting.announcer import Announcer
from bot.game.hosting.referee import Referee
from bot.game.hosting.timekeeper import Timekeeper
from bot.game.retraining.trainer import Trainer
from bot.game.services import Services
from bot.game.signing import Signer
from bot.game.withdrawing import follow_withdrawals
from classifier import Classifier
from storage import Database, OutageError, moving, values

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.25
_OUTAGE_TICK_SECONDS = 5


class Game:
    def __init__(
        self,
        database: Database,
        classifier: Classifier,
        *,
        public_url: str | None = None,
        clock: Callable[[], float] = time.time,
        random: Random | None = None,
        crew: Crew | None = None,
    ) -> None:
        secret = database.run_now(values.read_or_write, "secret", secrets.token_hex(32))
        signer = Signer(bytes.fromhex(secret))
        self.crew = crew or Crew()
        self.services = Services(
            database, classifier, signer, clock, random or Random(), public_url, self.crew
        )
        self.errands = Errands(self.services)
        follow_withdrawals(self.services)
        self.clock = clock
        self._referee = Referee(self.services)
        announcer = Announcer(self.services, self._referee)
        self.trainer = Trainer(self.services)
        routes = all_routes(self.trainer)
        self._dispatcher = Dispatcher(self.services, self._referee, announcer.stagehand, routes)
        self._timekeeper = Timekeeper(self.services, self._referee, announcer.stagehand)
        self.canvases = Canvases(self.services, self._referee, self._dispatcher)
        self._referee.listeners += [announcer.update, self.canvases.changed]
        self.on_answered: list[Callable[[Request, float], None]] = []
        """Each is told of every request, and how many seconds it took."""

    @property
    def commands(self) -> Sequence[Command]:
        return self._dispatcher.routes.commands

    def attach(self, platform: Platform) -> None:
        """From the next tick, the platform's stored games go on."""
        if self.crew.shared:
            platform = Forwarding(platform, self.services, self.errands)
        self.services.platforms[platform.name] = platform

    def appoint(self, *keys: str) -> None:
        """Make people operators, by keys such as `discord:123`."""
        self.services.operators.update(keys)

    async def handle(self, request: Request) -> None:
        """Answer a request. This never raises, and can take seconds."""
        began = time.monotonic()
        await asyncio.wait([self.services.tasks.start(self._dispatcher.handle(request))])
        for listener in self.on_answered:
            listener(request, time.monotonic() - began)

    async def move_chat(self, old: Place, new: Place) -> None:
        for match_id in await self.services.db.run(
            moving.move_chat, old.platform, old.chat, new.chat
        ):
            self._referee.changed(match_id)

    async def remember(self, key: str, value: Any) -> None:
        """Store a small JSON value for a platform."""
        await self.services.db.run(values.write, f"platform {key}", value)

    async def recall(self, key: str) -> Any:
        return await self.services.db.run(values.read, f"platform {key}")

    async def wait_turn(self, key: str, seconds: float) -> None:
        """For what all workers together may do only once in so many seconds."""
        turn = await self.services.db.run(values.book_turn, f"turn {key}", time.time(), seconds)
        await asyncio.sleep(turn - time.time())

    def secret(self, purpose: str) -> bytes:
        """A key for a platform, the same after a restart."""
        return self.services.signer.key(f"platform {purpose}")

    async def tick(self) -> None:
        self.trainer.resume()
        await self._timekeeper.tick()

    async def keep_time(self) -> None:
        while True:
            try:
                await self.tick()
            except OutageError as error:
                reason = str(error.orig).partition("\n")[0]
                logger.error("Deadlines must wait for the database (%s).", reason)
                await asyncio.sleep(_OUTAGE_TICK_SECONDS)
            except Exception:
                logger.exception("Deadlines could not be checked.")
            await asyncio.sleep(_TICK_SECONDS)

    async def settle(self) -> None:
        """Wait for the answers and announcements that are under way."""
        await self.services.tasks.settle()

    async def close(self) -> None:
        """Drop whatever is still under way. Stored news goes out after the next start."""
        await self.services.tasks.cancel()
        await self.trainer.close()
        self.services.readers.close()
        self.services.painters.close()
        self.services.tracing.close()
        self.services.db.close()

"""Does what time alone brings about: deadlines, late frames, crownings and expiry."""

import logging
import math

from bot.game.cup import crown
from bot.game.hosting import hosted
from bot.game.hosting.referee import Referee
from bot.game.hosting.stagehand import Stagehand
from bot.game.rounds.events import Tick
from bot.game.services import Services
from storage import Connection, OutageError, chats, drawings, erasure, matches

logger = logging.getLogger(__name__)

_SLOW_CHECK_SECONDS = 30
_SWEEP_SECONDS = 3600


class Timekeeper:
    def __init__(self, services: Services, referee: Referee, stagehand: Stagehand) -> None:
        self._services = services
        self._referee = referee
        self._stagehand = stagehand
        self._resumed: set[str] = set()
        self._next_slow_check = self._next_sweep = -math.inf
        services.crew.on_catching_up.append(self._catch_up)
        services.crew.listen("models", self._follow_models)

    async def tick(self) -> None:
        services = self._services
        db, now, platforms = services.db, services.clock(), list(services.platforms)
        for match_id in await db.run(matches.due, platforms, now):
            try:
                if not await db.run(self._wake, match_id):
                    continue
            except OutageError:
                raise
            except Exception:
                logger.exception("A game could not go on, so it was ended.")
                await db.run(matches.remove, match_id)
            self._referee.changed(match_id)
        for match_id in {*self._stagehand.behind, *await self._unseen(platforms)}:
            self._referee.look_again(match_id)

        if now >= self._next_slow_check:
            self._next_slow_check = now + _SLOW_CHECK_SECONDS
            for crowning in await db.run(chats.take_due_crownings, platforms, now):
                services.tasks.start(crown(services, crowning))
            # `doodlehat train` may have made another model live.
            self._follow_models()
        if now >= self._next_sweep:
            self._next_sweep = now + _SWEEP_SECONDS
            await db.run(erasure.sweep, now)

    async def _unseen(self, platforms: list[str]) -> list[str]:
        """Every game of each platform that is new here, or that we must catch up with."""
        if not (new := set(platforms) - self._resumed):
            return []
        self._resumed |= new
        try:
            return await self._services.db.run(matches.due, new, math.inf)
        except OutageError:
            self._resumed -= new
            raise

    def _catch_up(self) -> None:
        self._resumed.clear()
        self._follow_models()

    def _follow_models(self) -> None:
        self._services.tasks.refresh("models", self._services.eyes.follow_live_models)

    def _wake(self, db: Connection, match_id: str) -> bool:
        """Return False if it is another worker's to wake."""
        game = hosted.find(db, match_id)
        if not game or not self._services.crew.hosts(game.place):
            return False
        if game.match.over and not matches.oldest_news(db, match_id):
            matches.remove(db, match_id)
            drawings.erase_art(db, match_id)
        else:
            self._referee.rule(db, match_id, Tick())
        return True

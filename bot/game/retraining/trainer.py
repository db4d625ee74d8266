"""Keeps one training going, across restarts, and its chat informed."""

import asyncio
import logging
import math
from dataclasses import asdict, dataclass

from bot.game.chat import Place, Platform, Reply, Text
from bot.game.refusal import RefusalError
from bot.game.retraining import child, report
from bot.game.retraining.child import Failure, Progress
from bot.game.services import Services
from bot.game.tasks import Tasks
from bot.game.withdrawing import erase_report
from storage import Connection, values

logger = logging.getLogger(__name__)

_KEY = "retraining"
_SECONDS_BETWEEN_EDITS = 15
_MOST_STARTS = 4
"""If training is what kills the game, resuming it for ever would keep the game down."""
_BAR_CELLS = 10


@dataclass
class Order:
    model: str
    minutes: float
    place: Place
    message_id: str | None = None
    starts: int = 0


class Trainer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._tasks = Tasks()
        self._order = services.db.run_now(_stored_order)
        self._running: asyncio.Task[None] | None = None
        self._progress = self._starting = Progress(services.voice.label("retrain.starting"), 0)
        self._shown_at = -math.inf
        # Only the worker that hosts an order's chat trains, and the others follow how it goes.
        crew = services.crew
        crew.listen("training begun", self._hear)
        crew.listen("training progress", self._hear_progress)
        crew.listen("training over", lambda: self._tasks.start(self._forget()))
        crew.on_standing_down.append(self._stand_down)
        if crew.shared:
            crew.on_catching_up.append(self._hear)

    def status(self) -> Text | None:
        """How the training is going, if there is one."""
        if not self._order:
            return None
        filled = round(self._progress.done * _BAR_CELLS)
        return self._services.voice(
            "retrain.progress",
            model=self._order.model,
            time=self._services.voice.duration(60 * self._order.minutes),
            stage=self._progress.stage,
            bar="▰" * filled + "▱" * (_BAR_CELLS - filled),
            percent=f"{self._progress.done:.0%}",
        )

    def start(self, model: str, minutes: float, place: Place) -> None:
        if self._order:
            raise RefusalError("retrain.busy", model=self._order.model)
        self._order = Order(model, minutes, place)
        self.resume()

    def resume(self) -> None:
        """Go on with a stored order, once its platform is there to hear of it."""
        order, services = self._order, self._services
        waiting = order and not self._running and order.place.platform in services.platforms
        if order and waiting and services.crew.hosts(order.place):
            self._running = self._tasks.start(self._carry_out(order))

    async def cancel(self) -> None:
        if not (order := self._order):
            raise RefusalError("retrain.idle")
        await self._halt()
        await self._finish(order, self._services.voice("retrain.cancelled", model=order.model))

    async def settle(self) -> None:
        await self._tasks.settle()

    async def close(self) -> None:
        """Stop the child, and leave its order for the next start."""
        await self._tasks.cancel()

    async def _halt(self) -> None:
        if running := self._running:
            running.cancel()
            await asyncio.wait([running])

    async def _stand_down(self) -> None:
        if self._order and not self._services.crew.hosts(self._order.place):
            await self._halt()
            self._running = None

    def _hear(self) -> None:
        async def read_order() -> None:
            stored = await self._services.db.run(_stored_order)
            if not self._running:
                self._order = stored

        self._tasks.refresh("order", read_order)

    def _hear_progress(self, stage: str, done: float) -> None:
        self._progress = Progress(stage, done)

    async def _forget(self) -> None:
        await self._halt()
        self._order = self._running = None
        self._progress = self._starting

    async def _carry_out(self, order: Order) -> None:
        voice = self._services.voice
        ending = None
        try:
            order.starts += 1
            self._services.report_is_stale = False
            if order.starts <= _MOST_STARTS:
                await self._post(order)
                ending = await child.train(order.model, order.minutes, self._show)
        except Exception:
            logger.exception("Training could not be run.")
        await self._finish(order, voice("retrain.over", model=order.model))
        platform = self._platform(order)
        if not ending:
            await platform.send(order.place, Reply(voice("retrain.died", model=order.model)))
        elif isinstance(ending, Failure):
            await platform.send(order.place, Reply(voice("retrain.failed", reason=ending.error)))
        else:
            await report.announce(self._services, order.place, order.model, ending)
            if self._services.report_is_stale:
                await erase_report(self._services)

    async def _post(self, order: Order) -> None:
        """It is an ordinary message, since Discord's answers can be edited for only 15 minutes."""
        platform, reply = self._platform(order), self._progress_reply()
        if not (order.message_id and await platform.edit(order.place, order.message_id, reply)):
            order.message_id = await platform.send(order.place, reply)
        await self._services.db.run(values.write, _KEY, asdict(order))
        self._services.crew.tell("training begun")

    async def _show(self, progress: Progress) -> None:
        order, now = self._order, self._services.clock()
        self._progress = progress
        self._services.crew.tell("training progress", progress.stage, progress.done)
        if order and order.message_id and now - self._shown_at >= _SECONDS_BETWEEN_EDITS:
            self._shown_at = now
            reply = self._progress_reply()
            await self._platform(order).send_frame(order.place, order.message_id, reply)

    async def _finish(self, order: Order, last_words: Text) -> None:
        services = self._services
        try:
            await services.db.run(values.write, _KEY, {})
        except Exception:
            # With the disk full, the operator must still be told.
            logger.exception("The end of a training could not be stored.")
        self._order = self._running = None
        self._progress = self._starting
        services.crew.tell("training over")
        await services.eyes.follow_live_models()
        if order.message_id and order.place.platform in services.platforms:
            await self._platform(order).edit(order.place, order.message_id, Reply(last_words))

    def _platform(self, order: Order) -> Platform:
        return self._services.platforms[order.place.platform]

    def _progress_reply(self) -> Reply:
        return Reply(self.status() or (), quiet=True)


def _stored_order(db: Connection) -> Order | None:
    stored = values.read(db, _KEY)
    return Order(**stored | {"place": Place(**stored["place"])}) if stored else None

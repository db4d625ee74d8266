"""`/metrics`, for Prometheus. No label names a chat, a player or a word."""

import logging
from collections.abc import Callable, Iterator

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from bot.game import Game
from bot.game.chat import Call, Press, Request, Say
from bot.platforms.credentials import is_secret

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 30)


class Metrics(logging.Handler):
    """Give it to the root logger, and it counts the warnings and errors too."""

    def __init__(self, game: Game, open_sockets: Callable[[], int], token: str) -> None:
        super().__init__(logging.WARNING)
        self._game = game
        self._open_sockets = open_sockets
        self._authorization = f"Bearer {token}"
        self._commands = {command.name for command in game.commands}
        self._registry = registry = CollectorRegistry()
        self._replies = Histogram(
            "doodlehat_reply_seconds",
            "From a request reaching the game until its answer is delivered.",
            ["platform", "request"],
            buckets=_SECONDS,
            registry=registry,
        )
        self._errors = Counter(
            "doodlehat_errors", "Warnings and errors logged.", ["level", "part"], registry=registry
        )
        ProcessCollector(registry=registry)
        registry.register(self)
        game.on_answered.append(self._time)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/metrics", self._serve)]

    def emit(self, record: logging.LogRecord) -> None:
        part = record.name.removeprefix("bot.").removeprefix("platforms.").partition(".")[0]
        self._errors.labels(record.levelname.lower(), part).inc()

    def collect(self) -> Iterator[Metric]:
        services = self._game.services
        depth = GaugeMetricFamily(
            "doodlehat_queue_depth", "Jobs that are waiting or running.", labels=["queue"]
        )
        refused = CounterMetricFamily(
            "doodlehat_refused", "Jobs turned away by a full queue.", labels=["queue"]
        )
        for name, workshop in (
            ("readers", services.readers),
            ("painters", services.painters),
            ("clips", services.tracing.clips),
            ("cameras", services.tracing.cameras),
        ):
            depth.add_metric([name], workshop.depth)
            refused.add_metric([name], workshop.refused)
        depth.add_metric(["database"], services.db.depth)
        depth.add_metric(["tasks"], services.tasks.depth)
        yield from (depth, refused)
        yield GaugeMetricFamily("doodlehat_sockets", "Open pages.", self._open_sockets())
        duties = GaugeMetricFamily("doodlehat_duty", "1 where this worker has it.", labels=["duty"])
        for name in services.crew.duties:
            duties.add_metric([name], name in services.crew.held())
        yield duties

    def _time(self, request: Request, seconds: float) -> None:
        self._replies.labels(request.place.platform, self._kind(request)).observe(seconds)

    def _kind(self, request: Request) -> str:
        match request.action:
            case Call(name):
                return f"/{name}" if name in self._commands else "unknown"
            case Press():
                return "button"
            case Say(addressed=addressed):
                return "upload" if request.upload and addressed else "message"

    async def _serve(self, request: web.Request) -> web.Response:
        if not is_secret(request.headers.get("Authorization", ""), self._authorization):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        headers = {"Content-Type": CONTENT_TYPE_LATEST, "Cache-Control": "no-store"}
        return web.Response(body=generate_latest(self._registry), headers=headers)

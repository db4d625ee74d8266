"""`doodlehat`: build the game and its platforms, and run them until told to stop."""

import asyncio
import gc
import logging
import os
import signal
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Protocol

from threadpoolctl import threadpool_limits

from bot.cli import headroom
from bot.cli.console import fail
from bot.cli.install import Part, run_setup
from bot.cli.logs import start_logging
from bot.cli.tunnel import Tunnel, follow_tunnel
from bot.cli.warmup import load_classifier, warm_up
from bot.game import Game
from bot.game.crew import Crew
from bot.platforms.errors import StartupError
from bot.platforms.web import WebPlatform
from bot.platforms.web.room.desk import PLACE as ROOM
from bot.settings import Settings, load_settings
from storage import Database, StorageError, backups

logger = logging.getLogger(__name__)

NO_PUBLIC_ADDRESS = (
    "Phones can't draw on the canvas yet, so players on Discord and Telegram send pictures. "
    "To fix that, start with --share or set DOODLEHAT_PUBLIC_URL."
)
_FAREWELL_SECONDS = 3
_LAST_SECONDS = 0.5
"""For noting what the platforms finished as they stopped."""
_EXPIRY_CHECK_SECONDS = 3600


class ChatPlatform(Protocol):
    async def start(self) -> list[str]:
        """Connect, and return what to tell the operator."""

    async def stop(self) -> None: ...


def serve(*, share: bool) -> None:
    settings = load_settings()
    start_logging(settings)
    # The database holds the key to the room, so other users of this machine may not read it.
    os.umask(0o077)
    # After each small product, BLAS's spare threads would spin, doubling a reply's CPU time.
    threadpool_limits(1, "blas")
    try:
        settings.home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"{settings.home} can't be the data folder ({error.strerror}): set DOODLEHAT_HOME.")
    if lack := headroom.shortage(headroom.PLAY, settings.home):
        logger.warning("%s The game starts all the same.", lack)
    try:
        with suppress(asyncio.CancelledError):
            asyncio.run(_run(settings, share))
    except (StartupError, StorageError) as error:
        fail(str(error))


async def _run(settings: Settings, share: bool) -> None:
    _cancel_on_signals()
    classifier = load_classifier(settings.models_dir)
    database = backups.open_database(settings.database, settings.backups_dir, time.time())
    game = Game(database, classifier, public_url=settings.public_url, crew=_crew_for(database))
    game.appoint(*settings.operators)
    game.services.tracing.fetch_models = lambda: run_setup(Part.HANDS)
    if settings.chats:
        game.services.only_chats = {*settings.chats, ROOM.chat_key}
    async with AsyncExitStack() as running:
        running.push_async_callback(game.crew.close)
        running.push_async_callback(game.close)
        room = WebPlatform(game, settings.host, settings.port)
        room.ready = False
        platforms = list(_chat_platforms(game, settings, room))
        if settings.metrics_token:
            _serve_metrics(game, room, settings.metrics_token.get_secret_value())
        lines = await room.start()
        running.push_async_callback(room.stop)
        running.push_async_callback(_finish_replies, game, _LAST_SECONDS)

        tunnel = Tunnel(game.services, settings.host, room.port)
        running.push_async_callback(tunnel.close)
        if share:
            await tunnel.open()
        for platform in platforms:
            running.push_async_callback(platform.stop)
            lines += await platform.start()
        running.push_async_callback(game.crew.retire)
        await game.crew.start()
        running.push_async_callback(_finish_replies, game, _FAREWELL_SECONDS)
        running.callback(setattr, room, "ready", False)
        room.ready = True

        address = game.services.public_url
        lines.append(f"The canvas is public at {address}" if address else NO_PUBLIC_ADDRESS)
        if game.crew.shared:
            lines.append(f"This worker hosts {', '.join(game.crew.held()) or 'only canvases'}.")
        print(*lines, sep="\n", flush=True)
        # What is loaded by now stays for good, and walking it would pause replies.
        gc.freeze()
        async with asyncio.TaskGroup() as background:
            background.create_task(game.keep_time())
            background.create_task(warm_up(game.services, settings.models_dir))
            background.create_task(_expire_backups(settings.backups_dir))
            if share:
                background.create_task(tunnel.keep_open())
            elif settings.tunnel_status and not address:
                background.create_task(follow_tunnel(game.services, settings.tunnel_status))


def _cancel_on_signals() -> None:
    """Stop in good order. A second Ctrl+C stops at once; SIGTERM often comes twice unasked."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()

    def cancel(*_: object) -> None:
        assert task
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        loop.call_soon_threadsafe(task.cancel)

    signal.signal(signal.SIGINT, cancel)
    signal.signal(signal.SIGTERM, cancel)


def _crew_for(database: Database) -> Crew:
    if not database.shared:
        return Crew()
    from bot.game.crew.shared import SharedCrew

    return SharedCrew(database)


def _serve_metrics(game: Game, room: WebPlatform, token: str) -> None:
    from bot.platforms.web.metrics import Metrics

    metrics = Metrics(game, room.open_sockets, token)
    logging.getLogger().addHandler(metrics)
    room.other_routes += metrics.routes()


def _chat_platforms(game: Game, settings: Settings, room: WebPlatform) -> Iterator[ChatPlatform]:
    """A library is imported only if it has a token, which saves time and memory."""
    if settings.telegram_token:
        from bot.platforms.telegram import TelegramPlatform

        token = settings.telegram_token.get_secret_value()
        webhook_at = settings.public_url if settings.telegram_webhook else None
        telegram = TelegramPlatform(
            game, token, settings.telegram_api, crew=game.crew, webhook_at=webhook_at
        )
        room.other_routes += telegram.routes
        yield telegram
    # Last, since a start that kept failing after it would use up the day's Discord sessions.
    if settings.discord_token:
        from bot.platforms.discord import DiscordPlatform

        token = settings.discord_token.get_secret_value()
        yield DiscordPlatform(game, token, settings.discord_shards, game.crew)


async def _expire_backups(folder: Path) -> None:
    while True:
        try:
            await asyncio.to_thread(backups.expire, folder, time.time())
        except OSError as error:
            logger.warning("An old backup in %s can't be deleted (%s).", folder, error.strerror)
        await asyncio.sleep(_EXPIRY_CHECK_SECONDS)


async def _finish_replies(game: Game, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(game.settle(), seconds)

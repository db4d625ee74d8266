"""What `doodlehat doctor` checks. Nothing here changes anything, or disturbs a running game."""

import os
from collections.abc import AsyncIterator
from pathlib import Path

from bot.cli import headroom
from bot.cli.console import muted_libraries
from bot.cli.warmup import load_classifier
from bot.platforms.errors import StartupError
from bot.platforms.findings import Finding, Grade
from bot.platforms.web import checkup as web
from bot.settings import Settings
from classifier import HandsMissingError
from classifier.air.tracer import Tracer
from classifier.photo.expert import Expert
from storage import StorageError, backups, copying
from storage.errors import explained
from storage.migrate import LATEST

_DAMAGED = "The database can't be read ({reason}), so put a backup back with `doodlehat restore`."


async def examine(settings: Settings) -> AsyncIterator[tuple[str, list[Finding]]]:
    yield "Data folder", [check_folder(settings.home)]
    yield "Machine", check_headroom(settings.home)
    yield "Database", [check_database(settings.database)]
    yield "Models", check_models(settings.models_dir)
    yield "Air drawing", [check_hands(settings.models_dir)]
    yield "Address", await web.check(settings.host, settings.port, settings.public_url)
    yield "Discord", await _check_discord(settings)
    yield "Telegram", await _check_telegram(settings)


def check_folder(home: Path) -> Finding:
    # Unlike Path.exists, this doesn't raise inside a folder that may not be entered.
    nearest = next(folder for folder in (home, *home.parents) if os.access(folder, os.F_OK))
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return Finding(Grade.OK, str(home))
    return Finding(Grade.FIX, f"{nearest} is no folder that you may write to: set DOODLEHAT_HOME.")


def check_headroom(home: Path) -> list[Finding]:
    lacks = filter(None, (headroom.shortage(job, home) for job in headroom.JOBS))
    enough = Finding(Grade.OK, "There is memory and disk enough to play and to retrain.")
    return [Finding(Grade.NOTE, lack) for lack in lacks] or [enough]


def check_database(address: str) -> Finding:
    try:
        revision = backups.stored_revision(address)
        with explained(_DAMAGED), copying.reading(address) as db:
            copying.check_pages(db)
    except StorageError as error:
        return Finding(Grade.FIX, str(error))
    if not revision:
        return Finding(Grade.NOTE, "It holds no game yet, and the first start will make one.")
    if revision != LATEST:
        return Finding(Grade.NOTE, "The next start will back it up, and bring it up to date.")
    return Finding(Grade.OK, "It opens, and is up to date.")


def check_models(models: Path) -> list[Finding]:
    try:
        classifier = load_classifier(models)
    except StartupError as error:
        return [Finding(Grade.FIX, str(error))]
    doodles = Finding(Grade.OK, f"The doodle model knows {len(classifier.words)} words.")
    if not classifier.sees_photos:
        advice = "The dog model isn't set up, so photos can't be read yet: run `doodlehat setup`."
        return [doodles, Finding(Grade.NOTE, advice)]
    try:
        with muted_libraries():
            classifier.warm()
    except Exception as error:  # A damaged file can raise anything.
        advice = f"delete it from {models} and run `doodlehat setup`."
        return [doodles, Finding(Grade.FIX, f"The dog model can't be loaded ({error}): {advice}")]
    if not Expert(models).installed:
        advice = "The dog model runs, but lacks its second opinion: run `doodlehat setup`."
        return [doodles, Finding(Grade.NOTE, advice)]
    return [doodles, Finding(Grade.OK, "The dog model runs.")]


def check_hands(models: Path) -> Finding:
    tracer = Tracer(models)
    try:
        with muted_libraries():
            tracer.load()
    except HandsMissingError as error:
        return Finding(Grade.FIX if tracer.installed else Grade.NOTE, str(error))
    return Finding(Grade.OK, "The hand models load.")


async def _check_discord(settings: Settings) -> list[Finding]:
    if not settings.discord_token:
        return [Finding(Grade.NOTE, "To play there, set DISCORD_TOKEN (see docs/discord.md).")]
    from bot.platforms.discord.checkup import check

    return await check(settings.discord_token.get_secret_value())


async def _check_telegram(settings: Settings) -> list[Finding]:
    if not settings.telegram_token:
        return [Finding(Grade.NOTE, "To play there, set TELEGRAM_TOKEN (see docs/telegram.md).")]
    from bot.platforms.telegram.checkup import check

    token = settings.telegram_token.get_secret_value()
    return await check(token, settings.telegram_api, webhook=settings.telegram_webhook)

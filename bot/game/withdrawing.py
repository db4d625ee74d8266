"""Takes back the drawings that a player gave, with everything that shows or rests on them."""

import asyncio
import shutil
import time
from contextlib import suppress
from pathlib import Path

from bot.game.services import Services
from classifier.versions import reports_beside
from storage import gifts, lessons, values

_WITHDRAWN = "gift withdrawn"


async def withdraw_drawings(services: Services, player: str, chat_id: int | None = None) -> None:
    """Those given in one chat, or in all."""
    services.eyes.drop_lessons(*await services.db.run(lessons.remove_drawings, player, chat_id))
    if await services.db.run(gifts.remove_from, player, chat_id):
        await erase_report(services)


async def erase_report(services: Services) -> None:
    """The latest doodle report may show any gift, and so may one that is being made."""
    await _erase_own_report(services)
    if services.crew.shared:
        await services.db.run(values.write, _WITHDRAWN, time.time())
        services.crew.tell(_WITHDRAWN)


def follow_withdrawals(services: Services) -> None:
    """Each worker may have a data folder of its own, and may be off when a gift is withdrawn."""

    async def catch_up() -> None:
        withdrawn_at = await services.db.run(values.read, _WITHDRAWN)
        with suppress(FileNotFoundError):
            if withdrawn_at and _report(services).stat().st_mtime < withdrawn_at:
                await _erase_own_report(services)

    services.crew.listen(_WITHDRAWN, lambda: services.tasks.start(_erase_own_report(services)))
    services.crew.on_catching_up.append(lambda: services.tasks.refresh(_WITHDRAWN, catch_up))


async def _erase_own_report(services: Services) -> None:
    services.report_is_stale = True
    await asyncio.to_thread(shutil.rmtree, _report(services), ignore_errors=True)


def _report(services: Services) -> Path:
    return reports_beside(services.classifier.models) / "doodle"

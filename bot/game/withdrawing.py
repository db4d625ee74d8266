"""Takes back the drawings that a player gave, with everything that shows or rests on them."""

import asyncio
import shutil

from bot.game.services import Services
from storage import gifts, lessons


async def withdraw_drawings(services: Services, player: str, chat_id: int | None = None) -> None:
    """Those given in one chat, or in all."""
    services.eyes.drop_lessons(*await services.db.run(lessons.remove_drawings, player, chat_id))
    if await services.db.run(gifts.remove_from, player, chat_id):
        await erase_report(services)


async def erase_report(services: Services) -> None:
    """The latest doodle report may show any gift, and so may one that is being made."""
    services.report_is_stale = True
    reports = services.classifier.models.with_name("reports")
    await asyncio.to_thread(shutil.rmtree, reports / "doodle", ignore_errors=True)

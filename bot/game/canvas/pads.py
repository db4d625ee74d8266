"""A phone that reconnects may reach another worker, so workers store their free sheets' lines."""

from collections.abc import Callable, Sequence

from bot.cards import Line
from bot.game.art import pack_lines, unpack_lines
from bot.game.canvas.links import FreeSheet
from bot.game.services import Services
from storage import pads


class StoredPads:
    """A worker that can have no company stores nothing."""

    def __init__(self, services: Services, outdated: Callable[[str], None]) -> None:
        """`outdated` is given the id of each sheet that another worker changes."""
        self._services = services
        services.crew.listen("pad", outdated)

    async def keep(self, sheet: FreeSheet, page: int, lines: Sequence[Line]) -> None:
        services = self._services
        if services.crew.shared:
            row = sheet.id, sheet.person.key, page, pack_lines(lines), services.clock()
            await services.db.run(pads.save, *row)
            services.crew.tell("pad", sheet.id)

    async def find(self, sheet: FreeSheet) -> tuple[int, Sequence[Line]]:
        """The sheet's page and lines."""
        services = self._services
        stored = await services.db.run(pads.find, sheet.id) if services.crew.shared else None
        return (stored[0], unpack_lines(stored[1])) if stored else (0, ())

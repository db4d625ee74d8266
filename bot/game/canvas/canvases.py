"""What the web server calls on behalf of a canvas page."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence

from bot.cards import Line
from bot.game.canvas import links
from bot.game.canvas.camera import Camera
from bot.game.canvas.free import FreeSheets
from bot.game.canvas.links import Seat
from bot.game.canvas.seats import Seats
from bot.game.canvas.view import View
from bot.game.chat import Person, Place
from bot.game.dispatch import Dispatcher
from bot.game.hosting.referee import Referee
from bot.game.services import Services

_SECONDS_BETWEEN_VIEWS = 0.2
"""For watchers, of whom there can be many."""


class Canvases:
    """Each method that takes a token raises `LinkError` for one that doesn't open."""

    def __init__(self, services: Services, referee: Referee, dispatcher: Dispatcher) -> None:
        self._services = services
        self._seats = Seats(services, referee)
        self._free = FreeSheets(services, dispatcher, self.changed)
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    def changed(self, subject: str) -> None:
        for watcher in self._watchers.get(subject, ()):
            watcher.set()

    def free_link(self, place: Place, person: Person) -> str:
        """For a platform with `local_pages`."""
        link = links.free_link(self._services, place, person)
        assert link
        return link

    async def watch(self, token: str) -> AsyncIterator[View]:
        """Yield the view now, and again after each change. A slow reader skips to the latest."""
        link = links.read_token(self._services, token)
        subject, changed = link.match_id if isinstance(link, Seat) else link.id, asyncio.Event()
        self._watchers[subject].add(changed)
        try:
            while True:
                changed.clear()
                view = await (
                    self._seats.view(link) if isinstance(link, Seat) else self._free.view(link)
                )
                yield view
                if view.finished and not view.actions:
                    return
                if not view.can_draw:
                    await asyncio.sleep(_SECONDS_BETWEEN_VIEWS)
                await changed.wait()
        finally:
            self._watchers[subject].discard(changed)
            if not self._watchers[subject]:
                del self._watchers[subject]

    async def draw(self, token: str, sheet: str, keep: int, add: Sequence[Line]) -> bool:
        """Keep a sheet's first `keep` lines and add more. Return False if that isn't allowed."""
        link = links.read_token(self._services, token)
        if isinstance(link, Seat):
            return await self._seats.draw(link, sheet, keep, add)
        return await self._free.draw(link, sheet, keep, add)

    async def camera(self, token: str) -> Camera:
        return await Camera.open(self._services, token)

    async def act(self, token: str, action_id: str) -> None:
        link = links.read_token(self._services, token)
        if isinstance(link, Seat):
            await self._seats.act(link, action_id)
        else:
            await self._free.act(link, action_id)

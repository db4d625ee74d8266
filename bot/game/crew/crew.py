"""A crew of one, which has every duty and nobody to tell anything."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.game.chat import Place


@dataclass(frozen=True)
class Duty:
    """Hearing some chats and writing to them, which one worker does at a time.

    So whatever is kept in memory for a chat, such as its rate budget, is kept in one place.
    """

    name: str
    covers: Callable[[Place], bool]
    begin: Callable[[], Awaitable[None]]
    end: Callable[[], Awaitable[None]]
    """Stop hearing, and be ready to begin again."""
    weight: int = 1
    movable: bool = False
    """It may be handed to a worker that has less to do."""


class Crew:
    shared = False
    """There may be other workers."""
    cut_off = False
    """The database has been away for so long that the others may have taken every duty."""

    def __init__(self) -> None:
        self.duties: dict[str, Duty] = {}
        self.on_catching_up: list[Callable[[], None]] = []
        """Called when this worker has gained a duty, or may have missed what another told it."""
        self.on_standing_down: list[Callable[[], Awaitable[None]]] = []
        """Awaited when `hosts` has turned false for some places, while `reaches` has not."""
        self._listeners: defaultdict[str, list[Callable[..., object]]] = defaultdict(list)
        self._retired = False

    async def offer(self, duty: Duty) -> None:
        """Make a duty known, before the start."""
        self.duties[duty.name] = duty
        await duty.begin()

    async def start(self) -> None:
        self._catch_up()

    def held(self) -> list[str]:
        """The duties that are surely this worker's."""
        return [] if self._retired else list(self.duties)

    def hosts(self, place: Place) -> bool:
        """Whether its deadlines and its news are this worker's to see to."""
        return not self._retired

    def reaches(self, place: Place) -> bool:
        """Whether this worker can write there itself."""
        return True

    def duty_for(self, place: Place) -> str:
        return next(duty.name for duty in self.duties.values() if duty.covers(place))

    def tell(self, topic: str, *details: str | float) -> None:
        """Have each other worker call its listeners. One that misses this will catch up."""

    def tell_all(self, topic: str, *details: str | float) -> None:
        """As `tell`, and this worker's listeners too."""
        self.tell(topic, *details)
        for listener in self._listeners[topic]:
            listener(*details)

    def listen(self, topic: str, listener: Callable[..., object]) -> None:
        self._listeners[topic].append(listener)

    async def retire(self) -> None:
        """Before the platforms stop. Any later news stays stored, for the next worker."""
        self._retired = True
        await self._stand_down()

    async def close(self) -> None:
        """After the platforms have stopped."""

    def _catch_up(self) -> None:
        for listener in self.on_catching_up:
            listener()

    async def _stand_down(self) -> None:
        await asyncio.gather(*(listener() for listener in self.on_standing_down))

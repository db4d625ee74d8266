"""One connection to Discord, for its share of the servers. Direct messages reach the first."""

from bot.game import Game
from bot.game.chat import Place
from bot.game.crew import Crew
from bot.platforms.discord.channels import Channels
from bot.platforms.discord.exchanges import Exchanges
from bot.platforms.discord.gateway import Gateway
from bot.platforms.discord.inbox import Inbox
from bot.platforms.discord.places import place_of
from bot.platforms.recent import Recent

DIRECT_SECONDS = 24 * 60 * 60


def shard_of(place: Place, count: int) -> int:
    return 0 if place.direct else (int(place.chat) >> 22) % count


class Shard:
    def __init__(self, game: Game, number: int, count: int, direct: "DirectChats") -> None:
        self.client = Gateway(number, count) if count > 1 else Gateway()
        self.channels = Channels(self.client, game.clock)
        self.exchanges = Exchanges(self.channels, game.clock, direct)
        self.inbox = Inbox(self.client, game, self.channels, self.exchanges)

    async def close(self) -> None:
        await self.inbox.close()
        await self.client.close()


class DirectChats(Recent[str, Place]):
    """Who has written to the hat lately, which every shard may need to know."""

    def __init__(self, game: Game, crew: Crew) -> None:
        super().__init__(game.clock, DIRECT_SECONDS)
        self._crew = crew
        crew.listen("discord direct", self._hear)

    def put(self, key: str, value: Place) -> None:
        super().put(key, value)
        self._crew.tell("discord direct", key, value.chat)

    def _hear(self, person_id: str, channel_id: str) -> None:
        super().put(person_id, place_of(None, int(channel_id)))

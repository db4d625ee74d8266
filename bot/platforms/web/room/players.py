"""Who plays in the room."""

import asyncio
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from bot.game import Game
from bot.platforms.web.room.errors import RefusedError

OWNER_ID = "1"
MAX_PLAYERS = 12
MAX_NAME = 32
_KEY = "room.players"


@dataclass(frozen=True)
class Player:
    id: str
    name: str

    @property
    def is_owner(self) -> bool:
        return self.id == OWNER_ID


class _Register(BaseModel):
    names: dict[str, str] = {OWNER_ID: "Player 1"}
    last_id: int = int(OWNER_ID)
    """Only ever grows, so that a newcomer never inherits a leaver's points."""


class Players:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._register = _Register()
        self._saving = asyncio.Lock()

    async def load(self) -> None:
        self._register = _Register.model_validate(await self._game.recall(_KEY) or {})

    def __iter__(self) -> Iterator[Player]:
        names = self._register.names
        return (Player(player_id, names[player_id]) for player_id in sorted(names, key=int))

    def __len__(self) -> int:
        return len(self._register.names)

    @property
    def owner(self) -> Player:
        return Player(OWNER_ID, self._register.names[OWNER_ID])

    def get(self, player_id: str) -> Player | None:
        name = self._register.names.get(player_id)
        return None if name is None else Player(player_id, name)

    def require(self, player_id: str) -> Player:
        if player := self.get(player_id):
            return player
        raise RefusedError("That player has left the room.")

    async def add(self, name: str) -> None:
        if len(self) >= MAX_PLAYERS:
            raise RefusedError(f"The room holds {MAX_PLAYERS} players at most.")
        self._name(str(self._register.last_id + 1), name)
        self._register.last_id += 1
        await self._save()

    async def rename(self, player_id: str, name: str) -> None:
        self._name(self.require(player_id).id, name)
        await self._save()

    async def remove(self, player_id: str) -> None:
        if self.require(player_id).is_owner:
            raise RefusedError("The room's owner cannot be removed.")
        del self._register.names[player_id]
        await self._save()

    def _name(self, player_id: str, typed: str) -> None:
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        kinds = {unicodedata.category(character) for character in name}
        if "Cc" in kinds or not any(kind[0] in "LNPS" for kind in kinds):
            raise RefusedError("A name must be made of characters that can be seen.")
        if len(name) > MAX_NAME:
            raise RefusedError(f"A name can be {MAX_NAME} characters long at most.")
        if any(each.id != player_id and each.name.casefold() == name.casefold() for each in self):
            raise RefusedError("Another player has that name.")
        self._register.names[player_id] = name

    async def _save(self) -> None:
        async with self._saving:
            await self._game.remember(_KEY, self._register.model_dump())

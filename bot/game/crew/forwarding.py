"""A platform as any worker sees it: what it can't send itself, it leaves for the chat's host."""

from typing import Literal

from pydantic import ConfigDict, TypeAdapter

from bot.game.chat import Place, Platform, Reply
from bot.game.crew.errands import Errands
from bot.game.posts import record_showing
from bot.game.services import Services

Parcel = (
    tuple[Literal["send"], Place, Reply]
    | tuple[Literal["edit", "whisper"], Place, str, Reply]
    | tuple[Literal["delete"], Place, str]
)
_PARCEL: TypeAdapter[Parcel] = TypeAdapter(
    Parcel, config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
)


class Forwarding:
    """A message that is forwarded has no id, and a frame is never forwarded."""

    def __init__(self, platform: Platform, services: Services, errands: Errands) -> None:
        self.name = platform.name
        self.frame_seconds = platform.frame_seconds
        self.local_pages = platform.local_pages
        self._platform = platform
        self._services = services
        self._crew = services.crew
        self._errands = errands
        self._kind = f"message for {platform.name}"
        errands.runners[self._kind] = self._deliver

    async def send(self, place: Place, reply: Reply) -> str | None:
        if await self._forwards(("send", place, reply)):
            return None
        return await self._platform.send(place, reply)

    async def edit(self, place: Place, message_id: str, reply: Reply) -> bool:
        forwarded = await self._forwards(("edit", place, message_id, reply))
        return forwarded or await self._platform.edit(place, message_id, reply)

    async def send_frame(self, place: Place, message_id: str, reply: Reply) -> bool:
        reaches = self._crew.reaches(place)
        return reaches and await self._platform.send_frame(place, message_id, reply)

    async def delete(self, place: Place, message_id: str) -> None:
        if not await self._forwards(("delete", place, message_id)):
            await self._platform.delete(place, message_id)

    async def whisper(self, place: Place, person_id: str, reply: Reply) -> bool:
        forwarded = await self._forwards(("whisper", place, person_id, reply))
        return forwarded or await self._platform.whisper(place, person_id, reply)

    async def hears_everything(self, place: Place) -> bool:
        return await self._platform.hears_everything(place)

    def link_to(self, place: Place) -> str | None:
        return self._platform.link_to(place)

    async def _forwards(self, parcel: Parcel) -> bool:
        if self._crew.reaches(place := parcel[1]):
            return False
        body = _PARCEL.dump_json(parcel).decode()
        await self._errands.leave(self._crew.duty_for(place), self._kind, body)
        return True

    async def _deliver(self, body: str) -> None:
        match _PARCEL.validate_json(body):
            case "send", Place() as place, Reply() as reply:
                # Only this worker learns the message's id, which its Report button needs.
                message_id = await self.send(place, reply)
                await record_showing(self._services, reply, place.channel, message_id)
            case method, *arguments:
                await getattr(self, str(method))(*arguments)

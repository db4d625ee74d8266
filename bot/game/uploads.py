"""Fetches and reads an upload in its chat's turn."""

from bot.game.chat import UploadError
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from classifier import ModelMissingError, Reading, UnreadableError, Verdict


async def fetch(visit: Visit) -> bytes:
    assert visit.request.upload
    try:
        return await visit.request.upload.read()
    except UploadError as error:
        raise RefusalError("picture.unreadable", reason=error) from None


async def read(visit: Visit, reading: Reading) -> Verdict:
    services = visit.services
    async with services.readers.turn(visit.chat.id):
        data = await fetch(visit)
        try:
            return await services.readers.run(services.classifier.classify, data, reading)
        except UnreadableError as error:
            raise RefusalError("picture.unreadable", reason=error) from None
        except ModelMissingError:
            if services.photo_trouble:
                raise RefusalError("photo.setup_failed", reason=services.photo_trouble) from None
            raise RefusalError("photo.setting_up") from None

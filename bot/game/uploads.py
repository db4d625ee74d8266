"""Fetches and reads an upload in its chat's turn."""

from collections.abc import Callable

from bot import cards
from bot.game.chat import UploadError
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from classifier import ModelMissingError, Reading, UnreadableError, Verdict
from classifier.pictures import decode


async def fetch(visit: Visit) -> bytes:
    assert visit.request.upload
    try:
        return await visit.request.upload.read()
    except UploadError as error:
        raise RefusalError("picture.unreadable", reason=error) from None


async def read(visit: Visit, reading: Reading) -> Verdict:
    classifier = visit.services.classifier
    return await _read_with(visit, visit.chat.id, lambda data: classifier.classify(data, reading))


async def read_entry(visit: Visit, taught_by: int | None, reading: Reading) -> Verdict:
    """Read a picture that is to earn points, which none of the hat's own may."""

    def classify(data: bytes) -> Verdict:
        picture = decode(data)
        if cards.is_card(picture):
            raise RefusalError("entry.seen_before")
        return visit.services.classifier.classify(picture, reading)

    return await _read_with(visit, taught_by, classify)


async def _read_with(
    visit: Visit, taught_by: int | None, classify: Callable[[bytes], Verdict]
) -> Verdict:
    services = visit.services
    taught = await services.eyes.lessons(taught_by)
    async with services.readers.turn(visit.chat.id):
        data = await fetch(visit)
        try:
            return await services.readers.run(lambda: taught.apply(classify(data)))
        except UnreadableError as error:
            raise RefusalError("picture.unreadable", reason=error) from None
        except ModelMissingError:
            if services.photo_trouble:
                raise RefusalError("photo.setup_failed", reason=services.photo_trouble) from None
            raise RefusalError("photo.setting_up") from None

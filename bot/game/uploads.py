"""Fetches and reads an upload in its chat's turn."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from PIL import Image

from bot import cards
from bot.game.chat import UploadError
from bot.game.refusal import RefusalError
from bot.game.services import Services
from bot.game.visit import Visit
from classifier import (
    ClassifierError,
    HandsMissingError,
    Kind,
    ModelMissingError,
    NoTrailError,
    Reading,
    UnreadableError,
    Verdict,
)
from classifier.air.clips import is_clip, still_of

ReadStill = Callable[[Image.Image], Verdict]


async def fetch(visit: Visit) -> bytes:
    assert visit.request.upload
    try:
        return await visit.request.upload.read()
    except UploadError as error:
        raise RefusalError("picture.unreadable", reason=error) from None


async def read(visit: Visit, reading: Reading) -> Verdict:
    read_still = partial(visit.services.classifier.classify, reading=reading)
    return await _read_with(visit, visit.chat.id, reading, read_still)


async def read_entry(visit: Visit, taught_by: int | None, reading: Reading) -> Verdict:
    """Read a picture that is to earn points, which none of the hat's own may."""

    def read_still(picture: Image.Image) -> Verdict:
        if cards.is_card(picture):
            raise RefusalError("entry.seen_before")
        return visit.services.classifier.classify(picture, reading)

    return await _read_with(visit, taught_by, reading, read_still)


async def _read_with(
    visit: Visit, taught_by: int | None, reading: Reading, read_still: ReadStill
) -> Verdict:
    services = visit.services
    taught = await services.eyes.lessons(taught_by)

    def unless_clip(data: bytes) -> Verdict | None:
        traced = reading is not Reading.DOG and is_clip(data)
        return None if traced else taught.apply(read_still(still_of(data)))

    with _explained(services):
        async with services.readers.turn(visit.chat.id):
            data = await fetch(visit)
            if verdict := await services.readers.run(unless_clip, data):
                return verdict
        return await services.tracing.read_clip(
            visit.chat.id,
            len(data),
            lambda: taught.apply(_read_clip(visit, data, reading, read_still)),
        )


def _read_clip(visit: Visit, data: bytes, reading: Reading, read_still: ReadStill) -> Verdict:
    """Where nothing is drawn, the first frame stands for a GIF, and for a video of a dog."""
    assert visit.request.upload
    try:
        traced = visit.services.classifier.classify_clip(data, reading)
    except (NoTrailError, HandsMissingError):
        if visit.request.upload.animated:
            return read_still(still_of(data))
        with suppress(ClassifierError, RefusalError):
            if (verdict := read_still(still_of(data))).kind is Kind.DOG:
                return verdict
        raise
    return traced or read_still(still_of(data))


@contextmanager
def _explained(services: Services) -> Iterator[None]:
    try:
        yield
    except NoTrailError as error:
        raise RefusalError("air.no_trail", reason=error) from None
    except UnreadableError as error:
        raise RefusalError("picture.unreadable", reason=error) from None
    except HandsMissingError:
        raise services.tracing.refusal() from None
    except ModelMissingError:
        if services.photo_trouble:
            raise RefusalError("photo.setup_failed", reason=services.photo_trouble) from None
        raise RefusalError("photo.setting_up") from None

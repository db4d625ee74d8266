"""Fetches and reads an upload in its chat's turn."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from bot import cards
from bot.game.chat import UploadError
from bot.game.refusal import RefusalError
from bot.game.services import Services
from bot.game.visit import Visit
from classifier import (
    Classifier,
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


@dataclass(frozen=True)
class _Reader:
    classifier: Classifier
    reading: Reading
    is_entry: bool

    def still(self, data: bytes, *, of_clip: bool = False) -> Verdict:
        picture, reading = still_of(data), self.reading
        if self.is_entry and cards.is_card(picture):
            raise RefusalError("entry.seen_before")
        # Whoever films a drawing or enters a character doesn't expect their face to be posted.
        shows_any_lines = reading is Reading.KANA or (of_clip and reading is Reading.DOODLE)
        if shows_any_lines and self.classifier.is_photo(picture):
            raise RefusalError("picture.only_a_photo")
        return self.classifier.classify(picture, reading)

    def clip(self, data: bytes, *, animated: bool) -> Verdict:
        """Where nothing is drawn, the first frame stands for a GIF, and for a video of a dog."""
        try:
            if traced := self.classifier.classify_clip(data, self.reading):
                return traced
        except (NoTrailError, HandsMissingError):
            if not animated:
                with suppress(ClassifierError, RefusalError):
                    if self.reading is Reading.AUTO and (dog := self.still(data)).kind is Kind.DOG:
                        return dog
                raise
        return self.still(data, of_clip=True)


async def fetch(visit: Visit) -> bytes:
    assert visit.request.upload
    try:
        return await visit.request.upload.read()
    except UploadError as error:
        raise RefusalError("picture.unreadable", reason=error) from None


async def read(visit: Visit, reading: Reading) -> Verdict:
    reader = _Reader(visit.services.classifier, reading, is_entry=False)
    return await _read_with(visit, visit.chat.id, reader)


async def read_entry(visit: Visit, taught_by: int | None, reading: Reading) -> Verdict:
    """Read a picture that is to earn points, which none of the hat's own may."""
    reader = _Reader(visit.services.classifier, reading, is_entry=True)
    return await _read_with(visit, taught_by, reader)


async def _read_with(visit: Visit, taught_by: int | None, reader: _Reader) -> Verdict:
    services, upload = visit.services, visit.request.upload
    assert upload
    taught = await services.eyes.lessons(taught_by)

    def unless_clip(data: bytes) -> Verdict | None:
        traced = reader.reading is not Reading.DOG and is_clip(data)
        return None if traced else taught.apply(reader.still(data))

    with _explained(services):
        async with services.readers.turn(visit.chat.id):
            data = await fetch(visit)
            if verdict := await services.readers.run(unless_clip, data):
                return verdict
        return await services.tracing.read_clip(
            visit.chat.id,
            len(data),
            lambda: taught.apply(reader.clip(data, animated=upload.animated)),
        )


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

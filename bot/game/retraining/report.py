"""What a training found. Drawings from other chats and from the public data go only in private."""

import asyncio
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from bot.game.chat import Attachment, AttachmentKind, Button, Place, Reply, Span
from bot.game.refusal import RefusalError
from bot.game.retraining.child import Outcome, Picture
from bot.game.services import Services
from bot.game.voice import joined, quoted
from storage import values

_OUTCOME = TypeAdapter(Outcome)


async def announce(services: Services, place: Place, model: str, outcome: Outcome) -> None:
    voice, platform = services.voice, services.platforms[place.platform]
    heading = voice("retrain.live" if outcome.live else "retrain.refused", model=model)
    text = joined([heading, *((quoted(sentence),) for sentence in outcome.summary)])
    await services.db.run(values.write, _key(model), _OUTCOME.dump_python(outcome, mode="json"))
    for picture in outcome.pictures:
        if not picture.has_drawings:
            with suppress(FileNotFoundError):
                await platform.send(place, await _picture_reply(picture, private=False))
    full = Button(voice.label("button.full_report"), f"findings:{model}", private=True)
    await platform.send(place, Reply(text, buttons=[[full]]))


async def private_part(services: Services, model: str) -> list[Reply]:
    """The latest report's pictures of drawings, and its HTML file."""
    if not (outcome := await _latest(services, model)):
        raise RefusalError("retrain.no_report")
    try:
        replies = [
            await _picture_reply(p, private=True) for p in outcome.pictures if p.has_drawings
        ]
        page = Attachment(await _read(outcome.report), "report.html", kind=AttachmentKind.DOCUMENT)
    except FileNotFoundError:
        raise RefusalError("retrain.no_report") from None
    return [*replies, Reply(services.voice("retrain.report"), page, private=True)]


async def _latest(services: Services, model: str) -> Outcome | None:
    stored = await services.db.run(values.read, _key(model))
    return _OUTCOME.validate_python(stored) if stored else None


async def _picture_reply(picture: Picture, *, private: bool) -> Reply:
    attachment = Attachment(await _read(picture.path), picture.path.name, picture.description)
    return Reply((Span(picture.description),), attachment, private=private, quiet=True)


async def _read(file: Path) -> bytes:
    return await asyncio.to_thread(file.read_bytes)


def _key(model: str) -> str:
    return f"report {model}"

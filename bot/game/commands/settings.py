"""`/settings`: a panel of buttons, with a page for each setting."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from bot.game.chat import Button, Command, Option, Role
from bot.game.chat_settings import ChatSettings
from bot.game.commands.routes import Routes
from bot.game.posts import Post, in_rows
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from bot.game.voice import joined
from bot.game.words import Difficulty
from storage import Connection, chats

routes = Routes()

_SECONDS = (45, 60, 80, 120, 180, 600, 3600, 4 * 3600, 12 * 3600)
_ROUNDS = (2, 3, 4, 5, 6, 8)
_TIME_ZONES = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Sao_Paulo", "UTC", "Europe/London", "Europe/Berlin", "Africa/Lagos"),
    *("Europe/Kyiv", "Africa/Nairobi", "Europe/Moscow", "Asia/Kolkata", "Asia/Jakarta"),
    *("Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)


@dataclass(frozen=True)
class _Choice:
    id: str
    label: str
    value: Any
    """What the setting becomes."""
    chosen: bool


@routes.command(
    Command(
        "settings",
        "Change how the hat plays here",
        (Option("time_zone", "One that has no button, such as Asia/Kathmandu"),),
        Role.ADMIN,
    ),
    always=True,
)
async def show_settings(visit: Visit) -> None:
    settings = visit.settings
    if typed := visit.option("time_zone"):
        zone = _zones_by_name().get(typed.casefold().replace(" ", "_"))
        if not zone:
            raise RefusalError("settings.unknown_zone")
        settings = await visit.db.run(change, visit, lambda old: replace(old, time_zone=zone))
    await visit.send(_overview(visit, settings))


@routes.button("set", role=Role.ADMIN, always=True)
async def press(visit: Visit, data: str) -> None:
    name, _, choice_id = data.partition(":")
    if name not in asdict(visit.settings):
        await visit.revise(_overview(visit, visit.settings))
        return

    def choose(old: ChatSettings) -> ChatSettings:
        chosen = [c for c in _choices(visit, old, name) if c.id == choice_id]
        return replace(old, **{name: chosen[0].value}) if chosen else old

    settings = await visit.db.run(change, visit, choose)
    stays_open = not choice_id or name in ("packs", "channels")
    await visit.revise(_page(visit, settings, name) if stays_open else _overview(visit, settings))


def change(
    db: Connection, visit: Visit, edit: Callable[[ChatSettings], ChatSettings]
) -> ChatSettings:
    settings = edit(ChatSettings(**chats.settings(db, visit.chat.id)))
    if settings.own_words and not chats.own_words(db, visit.chat.id):
        raise RefusalError("words.none")
    chats.save_settings(db, visit.chat.id, asdict(settings))
    return settings


def _overview(visit: Visit, settings: ChatSettings) -> Post:
    voice, lines, buttons = visit.voice, [], []
    for name in asdict(settings):
        title = voice.label(f"settings.{name}.title")
        value = ", ".join(c.label for c in _choices(visit, settings, name) if c.chosen)
        if name == "time_zone":
            value = settings.time_zone.replace("_", " ")
        elif name == "channels" and settings.channels:
            here = "with" if visit.place.channel in settings.channels else "without"
            value = voice.label(f"settings.channels.{here}", number=len(settings.channels))
        lines.append(voice("settings.row", title=title, value=value))
        buttons.append(Button(title, f"set:{name}"))
    return Post(joined([voice("settings.heading"), *lines]), in_rows(buttons, 2), quiet=True)


def _page(visit: Visit, settings: ChatSettings, name: str) -> Post:
    buttons = [
        Button(f"✓ {c.label}" if c.chosen else c.label, f"set:{name}:{c.id}", primary=c.chosen)
        for c in _choices(visit, settings, name)
    ]
    buttons.append(Button(visit.voice.label("button.back"), "set"))
    return Post(visit.voice(f"settings.{name}.about"), in_rows(buttons, 3 + (len(buttons) > 15)))


def _choices(visit: Visit, settings: ChatSettings, name: str) -> Sequence[_Choice]:
    voice, current = visit.voice, getattr(settings, name)

    def label(choice: object) -> str:
        return voice.label(f"settings.{name}.{str(choice).lower()}")

    def toggle(item: str, text: str, choice_id: str) -> _Choice:
        others = [other for other in current if other != item]
        return _Choice(
            choice_id, text, others if item in current else [*others, item], item in current
        )

    if name in ("packs", "channels"):
        toggles = [toggle(pack, pack.capitalize(), pack) for pack in visit.services.lexicon.packs]
        if name == "channels":
            toggles = [toggle(visit.place.channel, label("here"), "here")]
        return [_Choice("all", label("all"), [], not current), *toggles]
    values: dict[str, tuple[Sequence[Any], Callable[[Any], str]]] = {
        "seconds": (_SECONDS, voice.duration),
        "rounds": (_ROUNDS, str),
        "difficulty": ((None, *(level.value for level in Difficulty)), label),
        "time_zone": (_TIME_ZONES, lambda zone: zone.split("/")[-1].replace("_", " ")),
    }
    options, spell = values.get(name, ((False, True), label))
    return [
        _Choice(str(i), spell(value), value, value == current) for i, value in enumerate(options)
    ]


@cache
def _zones_by_name() -> dict[str, str]:
    """Each zone under its full name, and under its city where only one zone has that."""
    zones = available_timezones() - {"localtime", "Factory"}
    cities: dict[str, list[str]] = {}
    for zone in zones:
        cities.setdefault(zone.split("/")[-1].casefold(), []).append(zone)
    # In names such as Etc/GMT+3 the sign is the opposite of what people mean by it.
    unique = {
        city: same[0] for city, same in cities.items() if len(same) == 1 and "gmt" not in city
    }
    return unique | {zone.casefold(): zone for zone in zones}

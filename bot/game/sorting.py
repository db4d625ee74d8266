"""Joining a house."""

from bot.game.chat import Button, Text
from bot.game.visit import Visit
from bot.game.voice import quoted
from classifier import HOUSES
from storage import Connection, ledger, members


def could_join(db: Connection, visit: Visit, house: str) -> bool:
    member = members.find(db, visit.chat.id, visit.sender.key)
    week = visit.settings.week(visit.now)
    return not member or (member.house != house and member.house_changed_week != week)


def join(db: Connection, visit: Visit, house: str) -> Text:
    """Make it the sender's house if it can be, and say what happened."""
    chat_id, player, name = visit.chat.id, visit.sender.key, quoted(visit.sender.name)
    members.greet(db, chat_id, player, visit.sender.name, visit.now)
    member, week = members.find(db, chat_id, player), visit.settings.week(visit.now)
    former = member.house if member else None
    if former == house:
        return visit.voice("house.already", name=name, house=visit.voice.teams(house))
    if former and not could_join(db, visit, house):
        return visit.voice("house.too_soon", name=name, house=visit.voice.teams(former))
    members.set_house(db, chat_id, player, house, changed=week if former else None)
    ledger.give_unsorted_points(db, chat_id, player, week, house)
    return visit.voice(
        "house.joined_directly" if visit.place.direct else "house.joined",
        name=name,
        house=visit.voice.teams(house),
    )


def join_button(visit: Visit, house: str) -> Button:
    label = visit.voice.label("button.join_house", house=visit.voice.teams(house))
    return Button(label, f"house:{_ticket(visit, house)}", primary=True)


def house_of_ticket(visit: Visit, ticket: str) -> str | None:
    return next((house for house in HOUSES if _ticket(visit, house) == ticket), None)


def _ticket(visit: Visit, house: str) -> str:
    """It works only for the one whose drawing was sorted, and only in that week."""
    week = visit.settings.week(visit.now).isoformat()
    return visit.services.signer.digest("house", visit.chat.id, visit.sender.key, house, week)

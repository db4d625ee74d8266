"""Follows a chat to its new id, as when a Telegram group becomes a supergroup."""

from sqlalchemy import Connection, select

from storage import chats, ledger, members, tables
from storage.upsert import insert_new


def move_chat(db: Connection, platform: str, old_ref: str, new_ref: str) -> list[str]:
    """Return the chat's games. A second notice of the same move changes nothing."""
    chat = chats.find(db, platform, old_ref)
    early = chats.find(db, platform, new_ref)
    if not chat or chat == early:
        return []

    # The old message ids would name other messages now.
    drawings = select(tables.drawings.c.id).where(tables.drawings.c.chat_id == chat.id)
    db.execute(tables.showings.delete().where(tables.showings.c.drawing_id.in_(drawings)))
    its_games = tables.matches.c.chat_id == chat.id
    db.execute(tables.matches.update().where(its_games).values(stage_id=None, stage_scene=None))

    if early:
        _absorb(db, early.id, into=chat.id)
    renamed = tables.chats.update().where(tables.chats.c.id == chat.id)
    db.execute(renamed.values(ref=new_ref, former_ref=old_ref))
    return list(db.scalars(select(tables.matches.c.id).where(its_games)))


def _absorb(db: Connection, early: int, into: int) -> None:
    """Keep what was played under the new id before the notice came."""
    awards, matches = tables.awards, tables.matches
    for table in (tables.members, tables.bans, tables.used_words, tables.sketch_counts):
        for stored in db.execute(select(table).where(table.c.chat_id == early)).mappings().all():
            row = {name: value for name, value in stored.items() if name != "id"}
            insert_new(db, table, **row | {"chat_id": into})
    weeks = select(awards.c.player, awards.c.week).where(awards.c.chat_id == early).distinct()
    changed = db.execute(weeks).all()
    for table in (awards, tables.drawings, tables.fingerprints, tables.gifts, tables.lessons):
        db.execute(table.update().where(table.c.chat_id == early).values(chat_id=into))
    taken = db.scalars(select(matches.c.slot).where(matches.c.chat_id == into)).all()
    free = matches.c.slot.is_(None) | matches.c.slot.not_in([slot for slot in taken if slot])
    db.execute(matches.update().where(matches.c.chat_id == early, free).values(chat_id=into))
    for player, week in changed:
        member = members.find(db, into, player)
        if member and member.house:
            ledger.give_unsorted_points(db, into, player, week, member.house)
        else:
            ledger.recount(db, into, player, week)
    db.execute(tables.chats.delete().where(tables.chats.c.id == early))

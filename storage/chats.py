"""Servers, groups and direct conversations: their settings, words and Cup dates."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, Select, bindparam, or_, select

from storage.tables import chats, members, sketch_counts, used_words
from storage.upsert import insert_new, put


@dataclass(frozen=True)
class Chat:
    id: int
    platform: str
    ref: str
    """The platform's own id for it."""
    direct_with: str | None
    settings: dict[str, Any]


@dataclass(frozen=True)
class Crowning:
    chat: Chat
    channel: str
    week: date


COLUMNS = (chats.c.id, chats.c.platform, chats.c.ref, chats.c.direct_with, chats.c.settings)

_FIND = select(*COLUMNS).where(
    chats.c.platform == bindparam("platform"),
    or_(chats.c.ref == bindparam("ref"), chats.c.former_ref == bindparam("ref")),
)


def find(db: Connection, platform: str, ref: str) -> Chat | None:
    row = db.execute(_FIND, {"platform": platform, "ref": ref}).first()
    return Chat(*row) if row else None


def find_or_add(db: Connection, platform: str, ref: str, direct_with: str | None = None) -> Chat:
    while not (chat := find(db, platform, ref)):
        insert_new(db, chats, platform=platform, ref=ref, direct_with=direct_with)
    return chat


def is_among(db: Connection, platform: str, ref: str, refs: Collection[str]) -> bool:
    """Whether a chat is one of these, or was until it moved."""
    chat = find(db, platform, ref)
    return ref in refs or bool(
        chat and db.scalar(_ids(platform, refs).where(chats.c.id == chat.id))
    )


def have_met(db: Connection, platform: str, refs: Collection[str], player: str) -> bool:
    """Whether a player has used the hat in one of these chats."""
    return bool(db.scalar(_ids(platform, refs).join(members).where(members.c.player == player)))


def _ids(platform: str, refs: Collection[str]) -> Select[int]:
    named = or_(chats.c.ref.in_(refs), chats.c.former_ref.in_(refs))
    return select(chats.c.id).where(chats.c.platform == platform, named)


def settings(db: Connection, chat_id: int) -> dict[str, Any]:
    return dict(db.scalar(select(chats.c.settings).where(chats.c.id == chat_id)) or {})


def save_settings(db: Connection, chat_id: int, settings: dict[str, Any]) -> None:
    db.execute(chats.update().where(chats.c.id == chat_id).values(settings=settings))


def own_words(db: Connection, chat_id: int) -> list[str]:
    return list(db.scalar(select(chats.c.own_words).where(chats.c.id == chat_id)) or ())


def save_own_words(db: Connection, chat_id: int, words: list[str]) -> None:
    db.execute(chats.update().where(chats.c.id == chat_id).values(own_words=words))


def words_last_used(db: Connection, chat_id: int) -> dict[str, float]:
    query = select(used_words.c.word, used_words.c.used_at).where(used_words.c.chat_id == chat_id)
    return {row.word: row.used_at for row in db.execute(query)}


def use_word(db: Connection, chat_id: int, word: str, now: float) -> None:
    put(db, used_words, {"chat_id": chat_id, "word": word}, used_at=now)


def count_sketch(db: Connection, chat_id: int, word: str) -> int:
    """Note that the hat draws a word for a chat, and return how often it has now done so."""
    insert_new(db, sketch_counts, chat_id=chat_id, word=word, times=0)
    row = sketch_counts.update().filter_by(chat_id=chat_id, word=word)
    counted = row.values(times=sketch_counts.c.times + 1).returning(sketch_counts.c.times)
    return int(db.execute(counted).scalar_one())


def plan_crowning(db: Connection, chat_id: int, channel: str, week: date, at: float) -> None:
    """Say where and when a week's Cup is announced, unless an earlier week's still waits."""
    free = or_(chats.c.crown_at.is_(None), chats.c.crown_week == week)
    plan = {"crown_at": at, "crown_week": week, "crown_channel": channel}
    db.execute(chats.update().where(chats.c.id == chat_id, free).values(plan))


def take_due_crownings(db: Connection, platforms: Collection[str], now: float) -> list[Crowning]:
    due = db.execute(
        chats.update()
        .where(chats.c.crown_at <= now, chats.c.platform.in_(platforms))
        .values(crown_at=None)
        .returning(chats.c.crown_channel, chats.c.crown_week, *COLUMNS)
    )
    return [Crowning(Chat(*chat), channel, week) for channel, week, *chat in due]

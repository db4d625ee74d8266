"""Games in progress, and the news of them that has yet to be sent."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, Executable, bindparam, select

from storage import chats as chat_queries
from storage.chats import Chat
from storage.tables import chats, entries, matches, news, tip_offs
from storage.upsert import insert_new, put


@dataclass(frozen=True)
class StoredMatch:
    chat: Chat
    id: str
    channel: str
    state: str
    stage_id: str | None
    """The message that shows the game as it stands."""
    stage_scene: str | None


_MATCHES = select(
    matches.c.id,
    matches.c.channel,
    matches.c.state,
    matches.c.stage_id,
    matches.c.stage_scene,
    *chat_queries.COLUMNS,
).join_from(matches, chats)
_BY_ID = _MATCHES.where(matches.c.id == bindparam("id"))
_BY_SLOT = _MATCHES.where(
    matches.c.chat_id == bindparam("chat"), matches.c.slot == bindparam("slot")
)
_BY_ENTRY = _MATCHES.join(entries).where(entries.c.player == bindparam("player"))
_SAVE = matches.update().where(matches.c.id == bindparam("match"))


def add(db: Connection, match_id: str, chat_id: int, channel: str, slot: str) -> bool:
    """Reserve a slot, which holds one game at a time. `save` must follow."""
    row = {"chat_id": chat_id, "channel": channel, "slot": slot, "state": "", "wake_at": 0}
    return insert_new(db, matches, id=match_id, **row)


def save(
    db: Connection, match_id: str, state: str, *, wake_at: float, secret: str | None, over: bool
) -> None:
    freed = {"slot": None} if over else {}
    db.execute(
        _SAVE, {"match": match_id, "state": state, "wake_at": wake_at, "secret": secret, **freed}
    )


def set_stage(db: Connection, match_id: str, message_id: str | None, scene: str | None) -> None:
    db.execute(_SAVE, {"match": match_id, "stage_id": message_id, "stage_scene": scene})


def remove(db: Connection, match_id: str) -> None:
    db.execute(matches.delete().where(matches.c.id == match_id))


def find(db: Connection, match_id: str) -> StoredMatch | None:
    return _one(db, _BY_ID, id=match_id)


def in_slot(db: Connection, chat_id: int, slot: str) -> StoredMatch | None:
    return _one(db, _BY_SLOT, chat=chat_id, slot=slot)


def last_entered(db: Connection, player: str) -> StoredMatch | None:
    return _one(db, _BY_ENTRY, player=player)


def enter(db: Connection, player: str, match_id: str) -> None:
    put(db, entries, {"player": player}, match_id=match_id)


def due(db: Connection, platforms: Collection[str], until: float) -> list[str]:
    query = select(matches.c.id).join(chats).where(chats.c.platform.in_(platforms))
    return list(db.scalars(query.where(matches.c.wake_at <= until).order_by(matches.c.wake_at)))


def naming(db: Connection, player: str, chat_id: int | None = None) -> list[str]:
    query = select(matches.c.id).where(matches.c.state.contains(f'"{player}"', autoescape=True))
    return list(db.scalars(query.where(matches.c.chat_id == chat_id) if chat_id else query))


def tip_off(db: Connection, player: str, words: Collection[str]) -> None:
    """Note the rounds whose secret is among the words that a player has just been told."""
    query = select(matches.c.id, matches.c.secret).where(matches.c.secret.in_(words))
    for match_id, secret in db.execute(query).all():
        insert_new(db, tip_offs, match_id=match_id, player=player, secret=secret)


def was_tipped_off(db: Connection, match_id: str, player: str) -> bool:
    query = select(matches.c.id).join(tip_offs).where(tip_offs.c.secret == matches.c.secret)
    return bool(db.scalar(query.where(matches.c.id == match_id, tip_offs.c.player == player)))


def add_news(db: Connection, match_id: str, body: str) -> None:
    db.execute(news.insert(), {"match_id": match_id, "body": body})


def oldest_news(db: Connection, match_id: str) -> tuple[int, str] | None:
    query = select(news.c.id, news.c.body).where(news.c.match_id == match_id).order_by(news.c.id)
    row = db.execute(query.limit(1)).first()
    return (row.id, row.body) if row else None


def remove_news(db: Connection, news_id: int) -> None:
    db.execute(news.delete().where(news.c.id == news_id))


def _one(db: Connection, query: Executable, **parameters: object) -> StoredMatch | None:
    row = db.execute(query, parameters).first()
    if not row:
        return None
    match_id, channel, state, stage_id, stage_scene, *chat = row
    return StoredMatch(Chat(*chat), match_id, channel, state, stage_id, stage_scene)

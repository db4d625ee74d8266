"""The schema. A change here needs a migration in `migrations/versions`.

A player is named by a key such as `discord:123`, and a time is in Unix seconds.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _owner(name: str, target: str, *, key: bool = False) -> Column[Any]:
    return Column(name, ForeignKey(target, ondelete="CASCADE"), primary_key=key, nullable=False)


chats = Table(
    "chats",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("ref", Text, nullable=False),
    Column("former_ref", Text, index=True),
    Column("direct_with", Text, index=True),
    Column("settings", JSON, nullable=False, default={}),
    Column("own_words", JSON, nullable=False, default=[]),
    Column("crown_at", Double, index=True),
    Column("crown_week", Date),
    Column("crown_channel", Text),
    UniqueConstraint("platform", "ref"),
    sqlite_autoincrement=True,
)

members = Table(
    "members",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("chat_id", "chats.id"),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("house", Text),
    Column("house_changed_week", Date),
    Column("reading", Text),
    Column("reading_until", Double, nullable=False, default=0),
    Column("points", Integer, nullable=False, default=0),
    Column("rounds", Integer, nullable=False, default=0),
    UniqueConstraint("chat_id", "player"),
    sqlite_autoincrement=True,
)

bans = Table(
    "bans",
    metadata,
    _owner("chat_id", "chats.id", key=True),
    Column("player_hash", Text, primary_key=True),
    Column("player", Text),
)

awards = Table(
    "awards",
    metadata,
    Column("key", Text, primary_key=True),
    _owner("chat_id", "chats.id"),
    Column("player", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("round", Text, nullable=False, index=True),
    Column("drawing", Text, index=True),
    Column("points", Integer, nullable=False),
    Column("awarded_at", Double, nullable=False),
    Column("day", Date, nullable=False),
    Column("week", Date, nullable=False),
    Column("house", Text),
    Column("void", Boolean, nullable=False, default=False),
    Index("ix_awards_player_week", "player", "chat_id", "week"),
    Index("ix_awards_latest", "chat_id", "awarded_at"),
)

# Sums of `awards`, kept in step by `ledger`, as are `members.points` and `members.rounds`.
standings = Table(
    "standings",
    metadata,
    _owner("chat_id", "chats.id", key=True),
    Column("week", Date, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("house", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Index("ix_standings_player", "player", "chat_id"),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("chat_id", "chats.id"),
    Column("channel", Text, nullable=False),
    Column("slot", Text),
    Column("state", Text, nullable=False),
    Column("secret", Text, index=True),
    Column("wake_at", Double, nullable=False, index=True),
    Column("stage_id", Text),
    Column("stage_scene", Text),
    UniqueConstraint("chat_id", "slot"),
)

news = Table(
    "news",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("match_id", "matches.id"),
    Column("body", Text, nullable=False),
    Index("ix_news_match", "match_id"),
    sqlite_autoincrement=True,
)

entries = Table(
    "entries",
    metadata,
    Column("player", Text, primary_key=True),
    _owner("match_id", "matches.id"),
)

tip_offs = Table(
    "tip_offs",
    metadata,
    _owner("match_id", "matches.id", key=True),
    Column("player", Text, primary_key=True),
    Column("secret", Text, primary_key=True),
)

used_words = Table(
    "used_words",
    metadata,
    _owner("chat_id", "chats.id", key=True),
    Column("word", Text, primary_key=True),
    Column("used_at", Double, nullable=False),
)

sketch_counts = Table(
    "sketch_counts",
    metadata,
    _owner("chat_id", "chats.id", key=True),
    Column("word", Text, primary_key=True),
    Column("times", Integer, nullable=False),
)

drawings = Table(
    "drawings",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("chat_id", "chats.id"),
    Column("match_id", Text, index=True),
    Column("artist", Text, nullable=False, index=True),
    Column("word", Text),
    Column("lines", Text),
    Column("picture", LargeBinary),
    Column("hidden", Boolean, nullable=False, default=False),
    Column("made_at", Double, nullable=False, index=True),
    Column("keep_until", Double),
)

showings = Table(
    "showings",
    metadata,
    _owner("drawing_id", "drawings.id", key=True),
    Column("channel", Text, primary_key=True),
    Column("message_id", Text, primary_key=True, index=True),
    Column("number", Integer, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    _owner("drawing_id", "drawings.id", key=True),
    Column("player", Text, primary_key=True),
)

fingerprints = Table(
    "fingerprints",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("chat_id", "chats.id"),
    Column("word", Text, nullable=False),
    Column("fingerprint", LargeBinary, nullable=False),
    Index("ix_fingerprints_word", "chat_id", "word"),
    sqlite_autoincrement=True,
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("player_hash", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("passed", Boolean, nullable=False, default=False),
    Column("seconds", Double),
    Column("drawing", Text, index=True),
)

gifts = Table(
    "gifts",
    metadata,
    Column("drawing", Text, primary_key=True),
    _owner("chat_id", "chats.id"),
    Column("player", Text, nullable=False, index=True),
    Column("word", Text, nullable=False),
    Column("lines", Text, nullable=False),
    Index("ix_gifts_chat", "chat_id"),
)

lessons = Table(
    "lessons",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("chat_id", "chats.id"),
    Column("word", Text, nullable=False),
    Index("ix_lessons_chat", "chat_id"),
    sqlite_autoincrement=True,
)

lesson_drawings = Table(
    "lesson_drawings",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner("lesson_id", "lessons.id"),
    Column("player", Text, nullable=False, index=True),
    Column("lines", Text, nullable=False),
    Index("ix_lesson_drawings_lesson", "lesson_id"),
)

errands = Table(
    "errands",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("duty", Text, index=True),
    Column("kind", Text, nullable=False),
    Column("body", Text),
    Column("tries", Integer, nullable=False, default=0),
    Column("left_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("page", Integer, nullable=False),
    Column("lines", Text, nullable=False),
    Column("touched_at", Double, nullable=False),
)

bundles = Table(
    "bundles",
    metadata,
    Column("model", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("archive", LargeBinary, nullable=False),
)

values = Table(
    "stored_values",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("ref", sa.Text(), nullable=False),
        sa.Column("former_ref", sa.Text(), nullable=True),
        sa.Column("direct_with", sa.Text(), nullable=True),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("own_words", sa.JSON(), nullable=False),
        sa.Column("crown_at", sa.Double(), nullable=True),
        sa.Column("crown_week", sa.Date(), nullable=True),
        sa.Column("crown_channel", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("platform", "ref"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_chats_crown_at"), "chats", ["crown_at"], unique=False)
    op.create_index(op.f("ix_chats_direct_with"), "chats", ["direct_with"], unique=False)
    op.create_index(op.f("ix_chats_former_ref"), "chats", ["former_ref"], unique=False)
    op.create_table(
        "dailies",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("player_hash", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.Column("passed", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=True),
        sa.Column("drawing", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("day", "player_hash"),
    )
    op.create_index(op.f("ix_dailies_drawing"), "dailies", ["drawing"], unique=False)
    op.create_index(op.f("ix_dailies_player"), "dailies", ["player"], unique=False)
    op.create_table(
        "stored_values",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "awards",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("round", sa.Text(), nullable=False),
        sa.Column("drawing", sa.Text(), nullable=True),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("awarded_at", sa.Double(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("week", sa.Date(), nullable=False),
        sa.Column("house", sa.Text(), nullable=True),
        sa.Column("void", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_index(op.f("ix_awards_drawing"), "awards", ["drawing"], unique=False)
    op.create_index("ix_awards_latest", "awards", ["chat_id", "awarded_at"], unique=False)
    op.create_index("ix_awards_player_week", "awards", ["player", "chat_id", "week"], unique=False)
    op.create_index(op.f("ix_awards_round"), "awards", ["round"], unique=False)
    op.create_table(
        "bans",
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("player_hash", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "player_hash"),
    )
    op.create_table(
        "drawings",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=True),
        sa.Column("artist", sa.Text(), nullable=False),
        sa.Column("word", sa.Text(), nullable=True),
        sa.Column("lines", sa.Text(), nullable=True),
        sa.Column("picture", sa.LargeBinary(), nullable=True),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("keep_until", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_drawings_artist"), "drawings", ["artist"], unique=False)
    op.create_index(op.f("ix_drawings_made_at"), "drawings", ["made_at"], unique=False)
    op.create_index(op.f("ix_drawings_match_id"), "drawings", ["match_id"], unique=False)
    op.create_table(
        "fingerprints",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_fingerprints_word", "fingerprints", ["chat_id", "word"], unique=False)
    op.create_table(
        "matches",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=True),
        sa.Column("wake_at", sa.Double(), nullable=False),
        sa.Column("stage_id", sa.Text(), nullable=True),
        sa.Column("stage_scene", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("chat_id", "slot"),
    )
    op.create_index(op.f("ix_matches_secret"), "matches", ["secret"], unique=False)
    op.create_index(op.f("ix_matches_wake_at"), "matches", ["wake_at"], unique=False)
    op.create_table(
        "members",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("house", sa.Text(), nullable=True),
        sa.Column("house_changed_week", sa.Date(), nullable=True),
        sa.Column("reading", sa.Text(), nullable=True),
        sa.Column("reading_until", sa.Double(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("chat_id", "player"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_members_player"), "members", ["player"], unique=False)
    op.create_table(
        "standings",
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("week", sa.Date(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("house", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "week", "player", "house"),
    )
    op.create_index("ix_standings_player", "standings", ["player", "chat_id"], unique=False)
    op.create_table(
        "used_words",
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "word"),
    )
    op.create_table(
        "entries",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player"),
    )
    op.create_table(
        "news",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_news_match", "news", ["match_id"], unique=False)
    op.create_table(
        "reports",
        sa.Column("drawing_id", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["drawing_id"], ["drawings.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("drawing_id", "player"),
    )
    op.create_table(
        "showings",
        sa.Column("drawing_id", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["drawing_id"], ["drawings.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("drawing_id", "channel", "message_id"),
    )
    op.create_index(op.f("ix_showings_message_id"), "showings", ["message_id"], unique=False)
    op.create_table(
        "tip_offs",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("match_id", "player", "secret"),
    )

"""Drawings that players give for training, and words that chats teach."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "gifts",
        sa.Column("drawing", sa.Text(), primary_key=True),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False, index=True),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("lines", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.Index("ix_gifts_chat", "chat_id"),
    )
    op.create_table(
        "lessons",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
        sa.Index("ix_lessons_chat", "chat_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "lesson_drawings",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("lesson_id", sa.Integer(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False, index=True),
        sa.Column("lines", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["lesson_id"], ["lessons.id"], ondelete="CASCADE"),
        sa.Index("ix_lesson_drawings_lesson", "lesson_id"),
    )

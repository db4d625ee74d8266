"""How often the hat has drawn each word for a chat."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "sketch_counts",
        sa.Column("chat_id", sa.Integer(), primary_key=True),
        sa.Column("word", sa.Text(), primary_key=True),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], ondelete="CASCADE"),
    )

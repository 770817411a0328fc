"""Earlier saves of a layout."""

import time

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "layout_saves",
        sa.Column("layout_id", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("saved_ms", sa.BigInteger, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("layout_id", "revision", name="pk_layout_saves"),
        sa.ForeignKeyConstraint(
            ["layout_id"], ["layouts.id"], name="fk_layout_saves_layout_id", ondelete="CASCADE"
        ),
    )
    current = sa.text("INSERT INTO layout_saves SELECT id, revision, :now, document FROM layouts")
    op.execute(current.bindparams(now=time.time_ns() // 1_000_000))

"""Paired screens."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "screens",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("pairing_code", sa.Text),
        sa.Column("pairing_until_ms", sa.BigInteger, nullable=False),
        sa.Column("owner_id", sa.Integer),
        sa.Column("game_id", sa.Integer),
        sa.Column("layout_id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("muted", sa.Boolean, nullable=False),
        sa.Column("identify_until_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_screens"),
        sa.UniqueConstraint("code", name="uq_screens_code"),
        sa.UniqueConstraint("pairing_code", name="uq_screens_pairing_code"),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["users.id"], name="fk_screens_owner_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_screens_game_id", ondelete="SET NULL"
        ),
    )
    op.create_index("ix_screens_owner_id", "screens", ["owner_id"])
    op.create_index("ix_screens_game_id", "screens", ["game_id"])

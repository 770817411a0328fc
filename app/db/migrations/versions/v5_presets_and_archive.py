"""Presets, and games that are put away."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("archived", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "presets",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("owner_id", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_presets"),
        sa.ForeignKeyConstraint(["owner_id"], ["users.id"], name="fk_presets_owner_id"),
    )
    op.create_index("ix_presets_owner_id", "presets", ["owner_id"])

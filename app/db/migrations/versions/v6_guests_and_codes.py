"""Visitors, edit codes, and who holds them."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column(
        "users", sa.Column("guest", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("users", sa.Column("timer", sa.Text))
    op.add_column("games", sa.Column("edit_code", sa.Text))
    op.add_column("games", sa.Column("opened_ms", sa.BigInteger))
    op.create_index("ix_games_edit_code", "games", ["edit_code"], unique=True)
    op.create_table(
        "keys",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("user_id", sa.Integer, nullable=False),
        sa.Column("by_code", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "user_id", name="pk_keys"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_keys_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name="fk_keys_user_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_keys_user_id", "keys", ["user_id"])

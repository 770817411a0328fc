"""Polls and cash games."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "home_games",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("owner_id", sa.Integer, nullable=False),
        sa.Column("public_code", sa.Text, nullable=False),
        sa.Column("made_from", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed_ms", sa.BigInteger, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_home_games"),
        sa.UniqueConstraint("public_code", name="uq_home_games_public_code"),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["users.id"], name="fk_home_games_owner_id", ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_home_games_owner_id", "home_games", ["owner_id"])
    op.create_table(
        "home_game_steps",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("command_id", sa.Text),
        sa.Column("summary", sa.Text),
        sa.Column("undo_point", sa.LargeBinary),
        sa.PrimaryKeyConstraint("id", name="pk_home_game_steps"),
        sa.UniqueConstraint("game_id", "command_id", name="uq_home_game_steps_game_id_command_id"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["home_games.id"], name="fk_home_game_steps_game_id", ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )

"""Accounts, layouts, games and their log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _refers(
    table: str, column: str, target: str, on_delete: str | None = None
) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [target], name=name, ondelete=on_delete)


def upgrade() -> None:
    op.create_table(
        "settings",
        _required("key", sa.Text),
        _required("value", sa.Text),
        sa.PrimaryKeyConstraint("key", name="pk_settings"),
    )
    op.create_table(
        "users",
        _required("id", sa.Integer),
        _required("name", sa.Text),
        _required("name_key", sa.Text),
        _required("password_hash", sa.Text),
        _required("admin", sa.Boolean),
        sa.PrimaryKeyConstraint("id", name="pk_users"),
        sa.UniqueConstraint("name_key", name="uq_users_name_key"),
    )
    op.create_table(
        "tokens",
        _required("digest", sa.Text),
        _required("kind", sa.Text),
        _required("user_id", sa.Integer),
        sa.Column("expires_ms", sa.BigInteger),
        sa.PrimaryKeyConstraint("digest", name="pk_tokens"),
        _refers("tokens", "user_id", "users.id", "CASCADE"),
        sa.Index("ix_tokens_user_id", "user_id"),
    )
    op.create_table(
        "layouts",
        _required("id", sa.Text),
        _required("owner_id", sa.Integer),
        _required("name", sa.Text),
        _required("revision", sa.Integer),
        _required("document", sa.Text),
        _required("rest_of_file", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_layouts"),
        _refers("layouts", "owner_id", "users.id"),
        sa.Index("ix_layouts_owner_id", "owner_id"),
    )
    op.create_table(
        "games",
        _required("id", sa.Integer),
        _required("owner_id", sa.Integer),
        _required("public_code", sa.Text),
        _required("version", sa.Integer),
        _required("changed_ms", sa.BigInteger),
        sa.Column("layout_id", sa.Text),
        _required("awake_until_ms", sa.BigInteger),
        _required("state", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.UniqueConstraint("public_code", name="uq_games_public_code"),
        _refers("games", "owner_id", "users.id"),
        sa.Index("ix_games_owner_id", "owner_id"),
        sa.Index("ix_games_layout_id", "layout_id"),
        sa.Index("ix_games_awake_until_ms", "awake_until_ms"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "log",
        _required("id", sa.Integer),
        _required("game_id", sa.Integer),
        sa.Column("user_id", sa.Integer),
        _required("at_ms", sa.BigInteger),
        sa.Column("command_id", sa.Text),
        sa.Column("summary", sa.Text),
        _required("undoable", sa.Boolean),
        sa.Column("undo_point", sa.LargeBinary),
        sa.PrimaryKeyConstraint("id", name="pk_log"),
        sa.UniqueConstraint("game_id", "command_id", name="uq_log_game_id_command_id"),
        _refers("log", "game_id", "games.id", "CASCADE"),
        _refers("log", "user_id", "users.id", "SET NULL"),
        sa.Index("ix_log_game_id_undoable_id", "game_id", "undoable", "id"),
        sqlite_autoincrement=True,
    )

"""The tables of the first release, 0.1.0. No earlier migration was released."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from app.db.models import Base

revision = "9"
down_revision = None


def _required(name: str, *kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, nullable=False, **options)


def _flag(name: str) -> sa.Column[Any]:
    return _required(name, sa.Boolean, server_default=sa.false())


def _refers(name: str, table: str, on_delete: str | None = None, **options: Any) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{table}.id", ondelete=on_delete)
    return sa.Column(name, key, **{"nullable": False, **options})


def upgrade() -> None:
    tables = sa.MetaData(naming_convention=Base.metadata.naming_convention)

    def table(name: str, *parts: Any, never_reuse_ids: bool = False) -> None:
        sa.Table(name, tables, *parts, sqlite_autoincrement=never_reuse_ids)

    table("settings", _required("key", sa.Text, primary_key=True), _required("value", sa.Text))
    table(
        "users",
        _required("id", sa.Integer, primary_key=True),
        _required("name", sa.Text),
        _required("name_key", sa.Text, unique=True),
        _required("password_hash", sa.Text),
        _required("admin", sa.Boolean),
        _flag("guest"),
        sa.Column("timer", sa.Text),
        _flag("disabled"),
    )
    table(
        "tokens",
        _required("digest", sa.Text, primary_key=True),
        _required("kind", sa.Text),
        _refers("user_id", "users", "CASCADE", index=True),
        sa.Column("expires_ms", sa.BigInteger),
        sa.Column("name", sa.Text),
        sa.Column("created_ms", sa.BigInteger),
    )
    table(
        "layouts",
        _required("id", sa.Text, primary_key=True),
        _refers("owner_id", "users", index=True),
        _required("name", sa.Text),
        _required("revision", sa.Integer),
        _required("document", sa.Text),
        _required("rest_of_file", sa.Text),
        _flag("shared"),
    )
    table(
        "layout_saves",
        _refers("layout_id", "layouts", "CASCADE", primary_key=True),
        _required("revision", sa.Integer, primary_key=True),
        _required("saved_ms", sa.BigInteger),
        _required("document", sa.Text),
    )
    table(
        "games",
        _required("id", sa.Integer, primary_key=True),
        _refers("owner_id", "users", index=True),
        _required("public_code", sa.Text, unique=True),
        _required("version", sa.Integer),
        _required("changed_ms", sa.BigInteger),
        sa.Column("layout_id", sa.Text, index=True),
        _required("awake_until_ms", sa.BigInteger, index=True),
        _required("state", sa.Text),
        sa.Column("fired", sa.Text),
        _flag("archived"),
        sa.Column("edit_code", sa.Text, index=True, unique=True),
        sa.Column("opened_ms", sa.BigInteger),
        never_reuse_ids=True,
    )
    table(
        "log",
        _required("id", sa.Integer, primary_key=True),
        _refers("game_id", "games", "CASCADE"),
        _refers("user_id", "users", "SET NULL", nullable=True),
        _required("at_ms", sa.BigInteger),
        sa.Column("command_id", sa.Text),
        sa.Column("summary", sa.Text),
        _required("undoable", sa.Boolean),
        sa.Column("undo_point", sa.LargeBinary),
        sa.UniqueConstraint("game_id", "command_id"),
        sa.Index(None, "game_id", "undoable", "id"),
        never_reuse_ids=True,
    )
    table(
        "loans",
        _refers("game_id", "games", "CASCADE", primary_key=True),
        _required("layout_id", sa.Text, primary_key=True),
        _required("revision", sa.Integer),
        _required("name", sa.Text),
        _required("lender", sa.Text),
        _required("document", sa.Text),
    )
    table(
        "media",
        _required("ref", sa.Text, primary_key=True),
        _required("type", sa.Text),
        _required("size", sa.Integer),
        sa.Column("width", sa.Integer),
        sa.Column("height", sa.Integer),
        sa.Column("small_type", sa.Text),
        sa.Column("small", sa.LargeBinary),
        _required("data", sa.LargeBinary),
    )
    table(
        "holdings",
        _refers("owner_id", "users", primary_key=True),
        _required("ref", sa.ForeignKey("media.ref"), primary_key=True, index=True),
        _required("title", sa.Text),
        _required("added_ms", sa.BigInteger),
        _required("counted", sa.Boolean),
    )
    table(
        "presets",
        _required("id", sa.Text, primary_key=True),
        _refers("owner_id", "users", index=True),
        _required("document", sa.Text),
    )
    table(
        "keys",
        _refers("game_id", "games", "CASCADE", primary_key=True),
        _refers("user_id", "users", "CASCADE", primary_key=True, index=True),
        _required("by_code", sa.Boolean),
    )
    table(
        "home_games",
        _required("id", sa.Integer, primary_key=True),
        _required("kind", sa.Text),
        _refers("owner_id", "users", "CASCADE", index=True),
        _required("public_code", sa.Text, unique=True),
        sa.Column("made_from", sa.Text),
        _required("version", sa.Integer),
        _required("changed_ms", sa.BigInteger),
        _required("state", sa.Text),
        never_reuse_ids=True,
    )
    table(
        "home_game_steps",
        _required("id", sa.Integer, primary_key=True),
        _refers("game_id", "home_games", "CASCADE"),
        sa.Column("command_id", sa.Text),
        sa.Column("summary", sa.Text),
        sa.Column("undo_point", sa.LargeBinary),
        sa.UniqueConstraint("game_id", "command_id"),
        never_reuse_ids=True,
    )
    table(
        "screens",
        _required("id", sa.Integer, primary_key=True),
        _required("code", sa.Text, unique=True),
        _required("version", sa.Integer),
        sa.Column("pairing_code", sa.Text, unique=True),
        _required("pairing_until_ms", sa.BigInteger),
        _refers("owner_id", "users", "CASCADE", nullable=True, index=True),
        _refers("game_id", "games", "SET NULL", nullable=True, index=True),
        sa.Column("layout_id", sa.Text),
        _required("name", sa.Text),
        _required("muted", sa.Boolean),
        _required("identify_until_ms", sa.BigInteger),
    )
    tables.create_all(op.get_bind())

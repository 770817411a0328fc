"""Leagues. Each host's own list of players starts with the names in the games that they run."""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.core import codes
from app.db.models import Base
from common.names import name_key

revision = "15"
down_revision = "14"

_SAMPLE_PLAYERS = ("Ace", "Bea", "Cal", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy")
_SAMPLE = {f"p{number}": name for number, name in enumerate(_SAMPLE_PLAYERS, 1)}


def _required(name: str, *kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *kind, nullable=False, **options)


def _refers(name: str, table: str, on_delete: str | None = None, **options: Any) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{table}.id", ondelete=on_delete)
    return sa.Column(name, sa.Integer, key, nullable=on_delete == "SET NULL", **options)


def upgrade() -> None:
    tables = sa.MetaData(naming_convention=Base.metadata.naming_convention)
    for name in ("users", "games"):
        sa.Table(name, tables, _required("id", sa.Integer, primary_key=True))

    def numbered(name: str, *parts: Any) -> None:
        id_ = _required("id", sa.Integer, primary_key=True)
        sa.Table(name, tables, id_, *parts, sqlite_autoincrement=True)

    numbered(
        "leagues",
        _refers("owner_id", "users", index=True),
        _required("is_own_list", sa.Boolean),
        _required("name", sa.Text),
        _required("public_code", sa.Text, unique=True),
        _required("options", sa.Text),
        _required("version", sa.Integer),
        _required("stamp", sa.Text),
    )
    sa.Table(
        "organisers",
        tables,
        _refers("league_id", "leagues", "CASCADE", primary_key=True),
        _refers("user_id", "users", primary_key=True, index=True),
    )
    numbered(
        "members",
        _refers("league_id", "leagues", "CASCADE", index=True),
        _required("name", sa.Text),
        sa.Column("photo", sa.Text),
        _required("retired", sa.Boolean),
        _required("erased", sa.Boolean),
        sa.Column("merged_into", sa.Integer),
        _refers("only_in", "games", "SET NULL", index=True),
    )
    sa.Table(
        "spellings",
        tables,
        _refers("league_id", "leagues", "CASCADE", primary_key=True),
        _required("key", sa.Text, primary_key=True),
        sa.Column("text", sa.Text),
        _refers("member_id", "members", "CASCADE", index=True),
    )
    numbered(
        "seasons",
        _refers("league_id", "leagues", "CASCADE", index=True),
        _required("name", sa.Text),
        _required("rules", sa.Text),
    )
    numbered(
        "nights",
        _refers("season_id", "seasons", "CASCADE", index=True),
        _refers("game_id", "games", "SET NULL", unique=True),
        _required("name", sa.Text),
        _required("date", sa.Date),
        _required("venue", sa.Text),
        _required("multiplier", sa.Double),
        sa.Column("cap", sa.Integer),
        sa.Column("outcome", sa.Text),
        _required("players", sa.JSON),
        sa.Column("source", sa.Text),
    )
    numbered(
        "adjustments",
        _refers("season_id", "seasons", "CASCADE"),
        sa.Column("key", sa.Text),
        _refers("member_id", "members", "CASCADE", index=True),
        _required("points", sa.Double),
        _required("reason", sa.Text),
        sa.Column("played", sa.Integer),
        sa.UniqueConstraint("season_id", "key"),
    )
    numbered(
        "sign_ups",
        _refers("night_id", "nights", "CASCADE", index=True),
        _required("author", sa.Text),
        _required("name", sa.Text),
        sa.Column("left", sa.Text),
    )
    tables.create_all(op.get_bind())
    for user_id, people in _people_by_host().items():
        _add_own_list(tables, user_id, people)


def _people_by_host() -> dict[int, dict[str, tuple[str, str | None]]]:
    """The newest spelling of each name, and its newest photo in the host's own games."""
    rows = op.get_bind().exec_driver_sql
    accounts = set(rows("SELECT id FROM users WHERE NOT guest").scalars())
    keys = defaultdict(set)
    for game_id, user_id in rows("SELECT game_id, user_id FROM keys WHERE NOT by_code"):
        keys[game_id].add(user_id)
    known: dict[int, dict[str, tuple[str, str | None]]] = defaultdict(dict)
    for game_id, owner_id in rows("SELECT id, owner_id FROM games ORDER BY changed_ms, id").all():
        state = rows(f"SELECT state FROM games WHERE id = {game_id:d}").scalar_one()
        for name, photo in _named_in(state):
            for host in accounts & {owner_id, *keys[game_id]}:
                _, earlier = known[host].get(name_key(name), (name, None))
                known[host][name_key(name)] = name, (host == owner_id and photo) or earlier
    return known


def _named_in(state: str) -> Iterator[tuple[str, str | None]]:
    try:
        game = json.loads(state)
    except ValueError:  # one damaged game must not keep the rest from opening
        return
    people = [one for one in game.get("entries", []) + game.get("expected", []) if one.get("name")]
    samples = [one["name"] for one in people if _SAMPLE.get(one["id"]) == one["name"]]
    is_the_sample = len(samples) > 2 or game["name"] == "Sample Game"
    for one in people:
        if not (is_the_sample and one["name"] in samples):
            yield one["name"], one.get("photo")


def _add_own_list(
    tables: sa.MetaData, user_id: int, people: dict[str, tuple[str, str | None]]
) -> None:
    def insert(table: str, **values: object) -> Any:
        return op.get_bind().execute(tables.tables[table].insert(), values).inserted_primary_key

    (league,) = insert(
        "leagues",
        owner_id=user_id,
        is_own_list=True,
        name="My players",
        public_code=codes.new_code(codes.PUBLIC_LENGTH),
        options='{"formatVersion":1}',
        version=0,
        stamp=secrets.token_hex(8),
    )
    insert("organisers", league_id=league, user_id=user_id)
    for key, (name, photo) in people.items():
        plain = {"retired": False, "erased": False}
        (member,) = insert("members", league_id=league, name=name, photo=photo, **plain)
        insert("spellings", league_id=league, key=key, text=name, member_id=member)

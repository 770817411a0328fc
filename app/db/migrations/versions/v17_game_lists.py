"""What lists of games show, and the pictures that each game uses, copied out of its state."""

import datetime
import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

from common.names import name_key

revision = "17"
down_revision = "16"

_PICTURE = re.compile(r'"(?:photo|background)": ?"(/(?:uploads|img)/[^"]+)"')
_COLUMNS = {"name": sa.Text, "venue": sa.Text, "words": sa.Text}


def upgrade() -> None:
    for name, kind in _COLUMNS.items():
        op.add_column("games", sa.Column(name, kind, nullable=False, server_default=""))
    op.add_column("games", sa.Column("date", sa.Date))
    op.add_column("games", sa.Column("over", sa.Boolean, nullable=False, server_default=sa.false()))
    game = sa.ForeignKey("games.id", ondelete="CASCADE", name="fk_game_pictures_game_id")
    pictures = op.create_table(
        "game_pictures",
        sa.Column("ref", sa.Text, nullable=False),
        sa.Column("game_id", sa.Integer, game, nullable=False, index=True),
        sa.PrimaryKeyConstraint("ref", "game_id", name="pk_game_pictures"),
    )
    database = op.get_bind()
    games = sa.Table("games", sa.MetaData(), autoload_with=database)
    for id_ in database.scalars(sa.select(games.c.id)).all():
        state = database.scalar(sa.select(games.c.state).filter_by(id=id_)) or ""
        database.execute(games.update().filter_by(id=id_).values(_listed(state)))
        op.bulk_insert(pictures, [{"ref": r, "game_id": id_} for r in set(_PICTURE.findall(state))])
    listed = ["owner_id", "changed_ms", "archived", "public_code", "date", *_COLUMNS]
    op.create_index("ix_games_listed", "games", listed)
    op.drop_index("ix_games_owner_id", "games")


def _listed(state: str) -> dict[str, Any]:
    try:
        game = json.loads(state)
        settings = game.get("settings", {})
        name, venue, day = game["name"], settings.get("venue", ""), settings.get("date")
    except (ValueError, KeyError):  # one damaged game must not keep the rest from opening
        return {"name": "Damaged game"}
    return {
        "name": name,
        "venue": venue,
        "date": day and datetime.date.fromisoformat(day),
        "words": name_key(f"{name} {venue} {day or ''}")[:400],
        "over": game.get("over", False),
    }

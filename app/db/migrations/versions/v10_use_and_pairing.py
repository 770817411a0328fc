"""When visitors' things were last used, who paired each TV, and which steps can be undone."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    for table in ("games", "users"):
        op.add_column(table, sa.Column("used_day", sa.Integer, nullable=False, server_default="0"))
    op.drop_column("games", "opened_ms")
    with op.batch_alter_table("screens") as screens:
        screens.add_column(sa.Column("paired_by_id", sa.Integer))
        screens.create_foreign_key(
            "fk_screens_paired_by_id", "users", ["paired_by_id"], ["id"], ondelete="SET NULL"
        )
    undoable = sa.Column("undoable", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("home_game_steps", undoable)
    op.execute("UPDATE home_game_steps SET undoable = (undo_point IS NOT NULL)")

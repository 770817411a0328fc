"""The steps of cash games mark what can be undone, as the log of a tournament does."""

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    table = "home_game_steps"
    op.add_column(
        table, sa.Column("undoable", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(f"UPDATE {table} SET undoable = (undo_point IS NOT NULL)")

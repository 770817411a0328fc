"""What visitors made ages by days of running, not by the date. Its count starts here."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    for table in ("games", "users"):
        op.add_column(table, sa.Column("used_day", sa.Integer, nullable=False, server_default="0"))
    op.drop_column("games", "opened_ms")

"""What a game needs in order to take a command as of the instant at which it was pressed."""

import sqlalchemy as sa
from alembic import op

revision = "14"
down_revision = "13"


def upgrade() -> None:
    op.add_column("games", sa.Column("clock_set_ms", sa.BigInteger))
    op.add_column("games", sa.Column("pressed", sa.JSON))
    op.execute("UPDATE games SET clock_set_ms = changed_ms")  # the latest that it can have been

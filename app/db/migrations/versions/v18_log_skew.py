"""How far the computer's clock had been set ahead when each line of a game's log was written."""

import sqlalchemy as sa
from alembic import op

revision = "18"
down_revision = "17"


def upgrade() -> None:
    op.add_column("log", sa.Column("skew_ms", sa.BigInteger, nullable=False, server_default="0"))

"""Disabled accounts, and the names and dates of tokens."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.add_column(
        "users", sa.Column("disabled", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("tokens", sa.Column("name", sa.Text))
    op.add_column("tokens", sa.Column("created_ms", sa.BigInteger))

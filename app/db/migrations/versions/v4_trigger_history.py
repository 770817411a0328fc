"""What each game's triggers have done."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("games", sa.Column("fired", sa.Text))

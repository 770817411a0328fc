"""What each tournament was made from, so that asking twice makes one."""

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    op.add_column("games", sa.Column("made_from", sa.Text))

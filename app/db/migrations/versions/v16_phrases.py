"""A log's lines, in a form that can be read in any language."""

import sqlalchemy as sa
from alembic import op

revision = "16"
down_revision = "15"


def upgrade() -> None:
    op.add_column("log", sa.Column("phrase", sa.Text))
    op.add_column("home_game_steps", sa.Column("phrase", sa.Text))

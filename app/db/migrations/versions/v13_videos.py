"""Uploaded videos, and the addresses of videos that each host has allowed."""

import sqlalchemy as sa
from alembic import op

revision = "13"
down_revision = "12"


def upgrade() -> None:
    video = sa.ForeignKey("media.ref", name="fk_video_pieces_ref", ondelete="CASCADE")
    op.create_table(
        "video_pieces",
        sa.Column("ref", sa.Text, video, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("ref", "number", name="pk_video_pieces"),
    )
    measured = sa.ForeignKey("media.ref", name="fk_video_lengths_ref", ondelete="CASCADE")
    op.create_table(
        "video_lengths",
        sa.Column("ref", sa.Text, measured, nullable=False),
        sa.Column("ms", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("ref", name="pk_video_lengths"),
    )
    owner = sa.ForeignKey("users.id", name="fk_allowed_videos_owner_id")
    op.create_table(
        "allowed_videos",
        sa.Column("owner_id", sa.Integer, owner, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("owner_id", "address", name="pk_allowed_videos"),
        sa.UniqueConstraint("secret", name="uq_allowed_videos_secret"),
    )

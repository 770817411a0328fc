"""The media library, and shared layouts."""

import json

import sqlalchemy as sa
from alembic import op

from layouts import LayoutError, read_file, reference_to, relinked

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column(
        "layouts", sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "loans",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("layout_id", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("lender", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "layout_id", name="pk_loans"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_loans_game_id", ondelete="CASCADE"
        ),
    )
    media = op.create_table(
        "media",
        sa.Column("ref", sa.Text, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("width", sa.Integer),
        sa.Column("height", sa.Integer),
        sa.Column("small_type", sa.Text),
        sa.Column("small", sa.LargeBinary),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("ref", name="pk_media"),
    )
    holdings = op.create_table(
        "holdings",
        sa.Column("owner_id", sa.Integer, nullable=False),
        sa.Column("ref", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("added_ms", sa.BigInteger, nullable=False),
        sa.Column("counted", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("owner_id", "ref", name="pk_holdings"),
        sa.ForeignKeyConstraint(["owner_id"], ["users.id"], name="fk_holdings_owner_id"),
        sa.ForeignKeyConstraint(["ref"], ["media.ref"], name="fk_holdings_ref"),
    )
    op.create_index("ix_holdings_ref", "holdings", ["ref"])
    _move_embedded_media(media, holdings)


def _move_embedded_media(media: sa.Table, holdings: sa.Table) -> None:
    """Out of `rest_of_file`, where an import used to leave it."""
    db = op.get_bind()
    stored: set[str] = set()
    held: set[tuple[int, str]] = set()
    layouts = db.execute(sa.text("SELECT id, owner_id, document, rest_of_file FROM layouts"))
    for id_, owner, document, rest in layouts.all():
        envelope = json.loads(rest) | {"gnTimerLayout": 1, "layout": json.loads(document)}
        try:
            file, _ = read_file(json.dumps(envelope).encode())
        except LayoutError:
            continue  # past a limit, so it stays where it is, and still goes out in an export
        for old, item in file.media.items():
            ref = reference_to(item)
            if ref not in stored:
                shape = {"size": len(item.data), "width": item.width, "height": item.height}
                db.execute(media.insert().values(ref=ref, type=item.type, data=item.data, **shape))
            if (owner, ref) not in held:
                entry = {"title": old.rpartition("/")[2], "added_ms": 0, "counted": False}
                db.execute(holdings.insert().values(owner_id=owner, ref=ref, **entry))
            stored.add(ref)
            held.add((owner, ref))

        moved = {old: reference_to(item) for old, item in file.media.items()}
        db.execute(
            sa.text("UPDATE layouts SET document = :document, rest_of_file = :rest WHERE id = :id"),
            {"id": id_, "document": _relinked(document, moved), "rest": json.dumps(file.rest)},
        )
        saves = sa.text("SELECT revision, document FROM layout_saves WHERE layout_id = :id")
        change = "UPDATE layout_saves SET document = :new WHERE layout_id = :id AND revision = :n"
        for number, saved in db.execute(saves, {"id": id_}).all():
            db.execute(sa.text(change), {"id": id_, "n": number, "new": _relinked(saved, moved)})


def _relinked(document: str, moved: dict[str, str]) -> str:
    return json.dumps(relinked(json.loads(document), moved))

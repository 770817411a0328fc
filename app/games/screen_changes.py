"""Changes that are made outside a game's commands, and that its screens must follow."""

from sqlalchemy import select

from app.accounts.models import User
from app.club import labels, sponsors, video_sites
from app.club import service as club
from app.club.brand import Brand
from app.core import codes
from app.core.errors import RefusalError
from app.db.connection import db
from app.designs import allowed_videos, saving
from app.designs import service as designs
from app.games import borrowers
from app.games import service as games
from app.games.models import StoredGame
from tournament import ClubDetails


def change_club(user: User, changed: ClubDetails) -> None:
    with games.changing_screens():
        club.change(user, changed)


def change_brand(user: User, kit: Brand | None) -> None:
    with games.changing_screens():
        club.change_brand(user, kit)


def reword_label(language: str, phrase: str, words: str) -> None:
    with games.changing_screens():
        labels.reword(language, phrase, words)


def approve_video_sites(sites: list[str]) -> None:
    with games.changing_screens():
        video_sites.approve(sites)


def allow_video(user: User, address: str, allowed: bool) -> None:
    with games.changing_screens(StoredGame.owner_id == user.id):
        (allowed_videos.allow if allowed else allowed_videos.withdraw)(user, address)


def add_sponsor(user: User, picture: str, position: int | None) -> None:
    with games.changing_screens():
        sponsors.add(user, picture, position)


def move_sponsor(name: str, position: int) -> None:
    with games.changing_screens():
        sponsors.move(name, position)


def remove_sponsor(name: str) -> None:
    with games.changing_screens():
        sponsors.remove(name)


def set_archived(stored: StoredGame, archived: bool) -> None:
    with games.changing_screens(StoredGame.id == stored.id):
        stored.archived = archived


def add_edit_code(stored: StoredGame) -> None:
    with games.changing_screens(StoredGame.id == stored.id):
        db.session.refresh(stored, with_for_update=True)
        stored.edit_code = stored.edit_code or codes.new_code(codes.EDIT_LENGTH)


def save_layout(
    user: User, layout_id: str, received: saving.ReceivedLayout, revision: int | None
) -> None:
    """With a `revision`, refuse if something else has been saved since that one.

    The save reaches every game that the host runs. Games that only borrow it keep what they took.
    """
    showing = games.showing(user, layout_id)
    with games.changing_screens(showing):
        row = designs.owned(user, layout_id, lock=True)
        if revision not in (None, row.revision):
            if saving.is_saved(user, row, received):
                return
            raise RefusalError(409, "This layout has been saved since you opened it.", "revision")
        saving.save(user, row, received)
        for stored in db.session.scalars(select(StoredGame).where(showing)).all():
            designs.lend_if_needed(user, stored, layout_id)


def share_layout(user: User, layout_id: str, shared: bool) -> None:
    with games.changing_screens(borrowers.games_of(layout_id)):
        row = designs.owned(user, layout_id, lock=True)
        if row.shared and not shared:
            borrowers.hand_out(layout_id, row)
        row.shared = shared


def delete_layout(user: User, layout_id: str) -> None:
    with games.changing_screens(games.showing(user, layout_id) | borrowers.games_of(layout_id)):
        row = designs.owned(user, layout_id, lock=True)
        borrowers.hand_out(layout_id, row)
        db.session.delete(row)

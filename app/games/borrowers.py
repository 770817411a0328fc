"""A borrowed layout that its owner deletes, or stops sharing, becomes each borrower's own copy."""

import json
from dataclasses import replace

from sqlalchemy import ColumnElement, delete, exists, or_, select

from app.accounts.models import User
from app.db.connection import db
from app.designs import saving
from app.designs import service as designs
from app.designs.models import StoredLayout
from app.games import presets
from app.games import service as games
from app.games.models import Key, Loan, StoredGame, StoredPreset
from app.screens import service as screens
from app.screens import trigger_history
from app.screens.models import Screen

_IN_USE = or_(
    Loan.layout_id == StoredGame.layout_id,
    exists().where(Screen.game_id == Loan.game_id, Screen.layout_id == Loan.layout_id),
)
_IN_A_PRESET = exists().where(
    StoredPreset.owner_id == StoredGame.owner_id, StoredPreset.document.contains(Loan.layout_id)
)
_LOANS = (
    select(Loan, StoredGame)
    .join(StoredGame)
    .where(~StoredGame.owner.has(User.guest))
    .order_by(Loan.revision)
)


def games_of(layout_id: str) -> ColumnElement[bool]:
    """A filter for the games that have borrowed a layout."""
    return StoredGame.id.in_(select(Loan.game_id).filter_by(layout_id=layout_id))


def hand_out(layout_id: str, original: StoredLayout | None) -> None:
    """Give each borrower a copy. Call it in a transaction, before the original is withdrawn."""
    if original:  # a co-host who chose it for one of its owner's games made a loan too
        own = select(StoredGame.id).filter_by(owner_id=original.owner_id)
        db.session.execute(delete(Loan).where(Loan.layout_id == layout_id, Loan.game_id.in_(own)))
    every_loan = _LOANS.where(Loan.layout_id == layout_id)
    ever_taken = {stored.owner_id: loan for loan, stored in db.session.execute(every_loan)}
    loans = db.session.execute(every_loan.where(_IN_USE)).all()
    newest: dict[int, Loan | StoredLayout] = {stored.owner_id: loan for loan, stored in loans}
    for loan, stored in loans:
        # An unfinished game keeps its revision. Finished games share the newest copy.
        source = newest[stored.owner_id] if stored.over else loan
        _move_game(stored, loan, _copy(stored.owner, layout_id, source))

    mentions = select(StoredPreset.owner_id).where(StoredPreset.document.contains(layout_id))
    for user in db.session.scalars(select(User).where(User.id.in_(mentions))).all():
        visible = original if original and original.shared else None
        kept = newest.get(user.id) or visible or ever_taken.get(user.id)
        if kept and not (original and original.owner == user):
            presets.replace_layout(user, layout_id, _copy(user, layout_id, kept))


def hand_out_orphans() -> None:
    """Copy layouts that a game or a preset still names, but that their owner no longer offers."""
    lender = StoredLayout.owner_id
    co_hosts = exists().where(Key.game_id == Loan.game_id, Key.user_id == lender)
    offered = StoredLayout.shared | (lender == StoredGame.owner_id) | co_hosts.correlate_except(Key)
    gone = ~exists().where(StoredLayout.id == Loan.layout_id, offered)
    orphans = db.session.scalars(_LOANS.where(gone, _IN_USE | _IN_A_PRESET))
    for layout_id in {loan.layout_id for loan in orphans}:
        with games.changing_screens(games_of(layout_id)):
            hand_out(layout_id, db.session.get(StoredLayout, layout_id))


def _copy(user: User, layout_id: str, source: Loan | StoredLayout) -> str:
    copy_id = designs.copy_id(user, layout_id, source.revision)
    if db.session.get(StoredLayout, copy_id) is None:
        file = replace(designs.stored_file(source), rest={})
        saving.create(user, copy_id, saving.ReceivedLayout(file, []), {})
    return copy_id


def _move_game(stored: StoredGame, loan: Loan, copy_id: str) -> None:
    trigger_history.carry_over(stored, loan.layout_id, copy_id, json.loads(loan.document))
    if stored.layout_id == loan.layout_id:
        games.relink_layout(stored, copy_id)
    for screen in screens.where(Screen.game_id == stored.id, Screen.layout_id == loan.layout_id):
        screen.layout_id = copy_id

"""Who is an administrator, and whose account is disabled."""

from sqlalchemy import delete, select

from app.accounts import service as accounts
from app.accounts.models import Token, User
from app.accounts.service import Kind
from app.core.errors import RefusalError
from app.db.connection import db, transaction
from app.db.models import MAX_ID


def account(user_id: int) -> User:
    user = db.session.get(User, user_id, populate_existing=True) if user_id <= MAX_ID else None
    if user is None or user.guest:
        raise RefusalError(404, "There is no account with that number.")
    return user


def change(user_id: int, *, admin: bool | None, disabled: bool | None) -> None:
    """Set an account's role and state. An argument that is None is left unchanged."""
    with transaction():
        # Locked, or two administrators could each unmake the other.
        working = select(User.id).where(User.admin, ~User.disabled).order_by(User.id)
        administrators = db.session.scalars(working.with_for_update()).all()
        user = account(user_id)
        if user.id in administrators and (admin is False or disabled):
            if len(administrators) == 1:
                raise RefusalError(409, f"{user.name} is the only administrator. Make another one.")
            _cancel_links_of(user)
        user.admin = user.admin if admin is None else admin
        user.disabled = user.disabled if disabled is None else disabled
        if disabled:
            accounts.end_tokens(user, keep_api=True)  # API tokens work again once it is enabled
    if disabled:
        accounts.announce_lost_access()


def _cancel_links_of(administrator: User) -> None:
    """A departing administrator could have made any reset link, and used it to get back in."""
    invitations = (Token.kind == Kind.INVITATION.value) & (Token.user_id == administrator.id)
    db.session.execute(delete(Token).where(invitations | (Token.kind == Kind.RESET.value)))

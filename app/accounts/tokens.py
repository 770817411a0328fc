"""The tokens that people name, list and revoke: API tokens and invitations."""

from pydantic import Field
from sqlalchemy import delete, func, select

from app.accounts import service as accounts
from app.accounts.models import Token, User
from app.accounts.service import Kind
from app.core.errors import RefusalError
from app.core.runtime import now
from app.db.connection import db, transaction
from common.values import Frozen

MOST_OF_A_KIND = 100


def _id_of(token: Token) -> str:
    """A token's public id: part of its hash, which reveals nothing of the secret."""
    return token.digest[:16]


def _unexpired(kind: Kind, holder: User | None) -> list[Token]:
    """The working tokens of one account, or of all accounts, newest first."""
    query = select(Token).filter_by(kind=kind.value)
    query = query.where(Token.expires_ms.is_(None) | (Token.expires_ms > now()))
    if holder:
        query = query.filter_by(user_id=holder.id)
    newest = func.coalesce(Token.created_ms, 0).desc(), Token.digest
    return list(db.session.scalars(query.order_by(*newest)))


def add(holder: User, kind: Kind, name: str | None) -> str:
    if len(_unexpired(kind, holder)) >= MOST_OF_A_KIND:
        raise RefusalError(409, f"You can keep {MOST_OF_A_KIND} of these. Revoke one first.")
    return accounts.issue_token(holder, kind, name)


def revoke(token_id: str, kind: Kind, holder: User | None = None) -> None:
    with transaction():
        digests = [token.digest for token in _unexpired(kind, holder) if _id_of(token) == token_id]
        if not digests:
            raise RefusalError(404, "That is not in the list. It may have gone already.")
        db.session.execute(delete(Token).where(Token.digest.in_(digests)))


class TokenView(Frozen):
    id: str
    name: str | None
    created_at: int | None = Field(description="The time in epoch milliseconds.")
    expires_at: int | None


def listed(kind: Kind, holder: User | None = None) -> list[TokenView]:
    return [
        TokenView(id=_id_of(t), name=t.name, created_at=t.created_ms, expires_at=t.expires_ms)
        for t in _unexpired(kind, holder)
    ]

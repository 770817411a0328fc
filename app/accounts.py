"""Users, their passwords, and the tokens that stand for them."""

import hashlib
import hmac
import secrets
import unicodedata
from enum import Enum

from flask import current_app
from sqlalchemy import delete, select
from werkzeug.security import check_password_hash, generate_password_hash

from app.db import db, transaction
from app.errors import RefusalError
from app.models import Token, User
from app.runtime import now

MIN_PASSWORD = 8
MAX_NAME = 60
SESSION_DAYS = 30
PHONE_LINK_MINUTES = 5


class Kind(Enum):
    API = "api"
    SESSION = "session"
    PHONE_LINK = "phone"


_LIFETIME_MS = {
    Kind.SESSION: SESSION_DAYS * 24 * 3_600_000,
    Kind.PHONE_LINK: PHONE_LINK_MINUTES * 60_000,
}


def add_user(name: str, password: str, *, admin: bool = False, first: bool = False) -> User:
    """With `first`, refuse if there is an administrator already."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME or not name.isprintable():
        raise RefusalError(400, f"A name needs 1 to {MAX_NAME} ordinary characters.", "name")
    user = User(name=name, name_key=_key(name), password_hash=_hashed(password), admin=admin)
    with transaction():
        if first and has_administrator():
            raise RefusalError(409, "This link has been used already. Sign in instead.")
        if find_user(name):
            raise RefusalError(409, f"There is already an account called {name}.", "name")
        db.session.add(user)
    return user


def set_password(user: User, password: str) -> None:
    """Also signs the user out of every browser."""
    password_hash = _hashed(password)
    with transaction():
        user.password_hash = password_hash
        db.session.execute(
            delete(Token).where(Token.user_id == user.id, Token.kind != Kind.API.value)
        )


def find_user(name: str) -> User | None:
    return db.session.scalar(select(User).where(User.name_key == _key(name)))


def all_users() -> list[User]:
    return list(db.session.scalars(select(User).where(~User.guest).order_by(User.name_key)))


def check_password(name: str, password: str) -> User | None:
    user = find_user(name)
    if user is None:
        generate_password_hash(password)  # takes as long, so the wait does not tell who exists
        return None
    return user if check_password_hash(user.password_hash, password) else None


def has_administrator() -> bool:
    return db.session.scalar(select(User.id).where(User.admin).limit(1)) is not None


def setup_secret() -> str:
    """The same at every start, so any printed link works until one is used."""
    key = current_app.config["SECRET_KEY"].encode()
    return hmac.new(key, b"setup", "sha256").hexdigest()[:24]


def issue_token(user: User, kind: Kind) -> str:
    secret = secrets.token_hex(16 if kind is Kind.PHONE_LINK else 32)
    lifetime = _LIFETIME_MS.get(kind)
    expires = now() + lifetime if lifetime else None
    with transaction():
        db.session.execute(delete(Token).where(Token.expires_ms <= now()))
        db.session.add(
            Token(digest=_digest(secret), kind=kind.value, user_id=user.id, expires_ms=expires)
        )
    return secret


def holder_of(secret: str, kind: Kind) -> User | None:
    token = db.session.get(Token, _digest(secret))
    if token is None or token.kind != kind.value:
        return None
    return token.user if token.expires_ms is None or now() < token.expires_ms else None


def spend_token(secret: str, kind: Kind) -> User | None:
    """End a token. Of two callers at once, only one gets its holder."""
    with transaction():
        user = holder_of(secret, kind)
        spent = delete(Token).where(Token.digest == _digest(secret), Token.kind == kind.value)
        return user if db.session.scalar(spent.returning(Token.digest)) else None


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def _hashed(password: str) -> str:
    if len(password) < MIN_PASSWORD:
        message = f"A password needs at least {MIN_PASSWORD} characters."
        raise RefusalError(400, message, "password")
    return generate_password_hash(password)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()

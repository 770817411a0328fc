"""Users, their passwords, and the tokens that stand for them."""

import hashlib
import hmac
import secrets
import unicodedata
from enum import Enum

from flask import current_app
from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from app import passwords
from app.db import db, transaction
from app.errors import RefusalError
from app.live import rooms
from app.models import Token, User
from app.runtime import now

MIN_PASSWORD = 8
MAX_NAME = 60
SESSION_DAYS = 30
PHONE_LINK_MINUTES = 5
INVITATION_DAYS = 7
RESET_HOURS = 24


class Kind(Enum):
    API = "api"
    SESSION = "session"
    PHONE_LINK = "phone"
    INVITATION = "invitation"  # its holder is the administrator who made it
    RESET = "reset"


_LIFETIME_MS = {
    Kind.SESSION: SESSION_DAYS * 24 * 3_600_000,
    Kind.PHONE_LINK: PHONE_LINK_MINUTES * 60_000,
    Kind.INVITATION: INVITATION_DAYS * 24 * 3_600_000,
    Kind.RESET: RESET_HOURS * 3_600_000,
}


def add_user(name: str, password: str, *, admin: bool = False, first: bool = False) -> User:
    """With `first`, refuse if there is an administrator already."""
    user = _new_user(name, password, admin=admin)
    with transaction():
        if first and has_administrator():
            raise RefusalError(409, "This link has been used already. Sign in instead.")
        _enrol(user)
    return user


def accept_invitation(secret: str, name: str, password: str) -> User | None:
    """None if the link no longer works. A refused name or password does not use it up."""
    user = _new_user(name, password, admin=False)
    with transaction():
        if not _take(secret, Kind.INVITATION):
            return None
        _enrol(user)
    return user


def set_password(user: User, password: str, *, keep: str = "") -> None:
    """Also signs the user out of every browser, but the one whose session is `keep`."""
    password_hash = _hashed(password)
    with transaction():
        user.password_hash = password_hash
        end_sessions(user, keep=keep)
    announce_lost_access()


def reset_password(secret: str, password: str) -> User | None:
    """None if the link no longer works. A refused password does not use it up."""
    password_hash = _hashed(password)
    with transaction():
        user = _take(secret, Kind.RESET)
        if user is None:
            return None
        user.password_hash = password_hash
        end_sessions(user)
    announce_lost_access()
    return user


def end_sessions(user: User, *, keep: str = "") -> None:
    """Within a transaction. Their unused links go too, since most would begin a session."""
    others = Token.kind != Kind.API.value, Token.digest != _digest(keep)
    db.session.execute(delete(Token).where(Token.user_id == user.id, *others))


def announce_lost_access() -> None:
    """Call it after the commit. Sockets do not know who holds them, so each page must ask."""
    rooms.tell_everyone({"type": "recheck"})


def find_user(name: str) -> User | None:
    key = _key(name)
    if "\0" in key:  # PostgreSQL would fail rather than find nothing
        return None
    return db.session.scalar(select(User).where(User.name_key == key))


def all_users() -> list[User]:
    return list(db.session.scalars(select(User).where(~User.guest).order_by(User.name_key)))


def check_password(name: str, password: str) -> User | None:
    user = find_user(name)
    if user is None:
        passwords.hashed(password)  # takes as long, so the wait does not tell who exists
        return None
    return user if passwords.matches(user.password_hash, password) else None


def has_administrator() -> bool:
    return db.session.scalar(select(User.id).where(User.admin).limit(1)) is not None


def setup_secret() -> str:
    """The same at every start, so any printed link works until one is used."""
    key = current_app.config["SECRET_KEY"].encode()
    return hmac.new(key, b"setup", "sha256").hexdigest()[:24]


def issue_token(user: User, kind: Kind, name: str | None = None) -> str:
    is_link = kind not in (Kind.API, Kind.SESSION)  # which must fit a small QR code
    secret = secrets.token_hex(16 if is_link else 32)
    token = Token(digest=_digest(secret), kind=kind.value, user_id=user.id, name=name)
    token.created_ms = now()
    if lifetime := _LIFETIME_MS.get(kind):
        token.expires_ms = token.created_ms + lifetime
    with transaction():
        db.session.execute(delete(Token).where(Token.expires_ms <= now()))
        if kind is Kind.RESET:  # a link that went astray is stopped by making another
            db.session.execute(delete(Token).filter_by(user_id=user.id, kind=kind.value))
        db.session.add(token)
    return secret


def holder_of(secret: str, kind: Kind) -> User | None:
    token = db.session.get(Token, _digest(secret))
    if token is None or token.kind != kind.value or token.user.disabled:
        return None
    return token.user if token.expires_ms is None or now() < token.expires_ms else None


def spend_token(secret: str, kind: Kind) -> User | None:
    """End a token. Of two callers at once, only one gets its holder."""
    with transaction():
        return _take(secret, kind)


def _take(secret: str, kind: Kind) -> User | None:
    user = holder_of(secret, kind)
    spent = delete(Token).where(Token.digest == _digest(secret), Token.kind == kind.value)
    return user if db.session.scalar(spent.returning(Token.digest)) else None


def _new_user(name: str, password: str, *, admin: bool) -> User:
    """Hashing is slow, so this comes before the transaction."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME or not name.isprintable():
        raise RefusalError(400, f"A name needs 1 to {MAX_NAME} ordinary characters.", "name")
    return User(name=name, name_key=_key(name), password_hash=_hashed(password), admin=admin)


def _enrol(user: User) -> None:
    taken = RefusalError(409, f"There is already an account called {user.name}.", "name")
    if find_user(user.name):
        raise taken
    db.session.add(user)
    try:
        db.session.flush()
    except IntegrityError:  # another process took the name meanwhile
        raise taken from None


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def _hashed(password: str) -> str:
    if len(password) < MIN_PASSWORD:
        message = f"A password needs at least {MIN_PASSWORD} characters."
        raise RefusalError(400, message, "password")
    return passwords.hashed(password)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()

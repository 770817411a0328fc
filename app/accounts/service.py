"""Users, their passwords, and the tokens that stand for them."""

import hashlib
import secrets
import unicodedata
from enum import Enum

from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError
from werkzeug.security import check_password_hash, generate_password_hash

from app.accounts.models import Token, User
from app.core.errors import RefusalError
from app.core.runtime import now, signature
from app.db.connection import db, transaction, unless_unwritable
from app.live import rooms

MIN_PASSWORD = 8
MAX_NAME = 60
SESSION_DAYS = 30
PHONE_LINK_MINUTES = 5
INVITATION_DAYS = 7
RESET_HOURS = 24

_EXPIRED_KEPT = 100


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


def set_password(user: User, password: str, *, keep: str = "", keep_api: bool = False) -> None:
    """Also ends the user's sessions and tokens, except the one whose secret is `keep`."""
    password_hash = _hashed(password)
    with transaction():
        user.password_hash = password_hash
        end_tokens(user, keep=keep, keep_api=keep_api)
    announce_lost_access()


def set_timer(user: User, timer: str) -> None:
    with transaction():
        user.timer = timer


def reset_password(secret: str, password: str) -> User | None:
    """None if the link no longer works. A refused password does not use it up."""
    password_hash = _hashed(password)
    with transaction():
        user = _take(secret, Kind.RESET)
        if user is None:
            return None
        user.password_hash = password_hash
        end_tokens(user)
    announce_lost_access()
    return user


def end_tokens(user: User, *, keep: str = "", keep_api: bool = False) -> None:
    """Call it in a transaction. Unused links end too, since most of them start a session."""
    ending = delete(Token).where(Token.user_id == user.id, Token.digest != _digest(keep))
    db.session.execute(ending.where(Token.kind != Kind.API.value) if keep_api else ending)


def announce_lost_access() -> None:
    """Call it after the commit. Sockets are anonymous, so each page must check its own access."""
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
        generate_password_hash(password)  # so that timing does not reveal which names exist
        return None
    return user if check_password_hash(user.password_hash, password) else None


def has_administrator() -> bool:
    return db.session.scalar(select(User.id).where(User.admin).limit(1)) is not None


def setup_secret() -> str:
    """The same at every start, so any printed link works until one is used."""
    return signature("setup")[:24]


def setup_path() -> str:
    """Where the first account is made. Empty once there is one."""
    return "" if has_administrator() else f"/setup/{setup_secret()}"


def issue_token(user: User, kind: Kind, name: str | None = None) -> str:
    is_link = kind not in (Kind.API, Kind.SESSION)  # links must fit a small QR code
    secret = secrets.token_hex(16 if is_link else 32)
    token = Token(digest=_digest(secret), kind=kind.value, user_id=user.id, name=name)
    token.created_ms = now()
    if lifetime := _LIFETIME_MS.get(kind):
        token.expires_ms = token.created_ms + lifetime
    with transaction():
        _forget_oldest_expired(user, kind)
        if kind is Kind.RESET:  # a new reset link cancels the earlier ones
            db.session.execute(delete(Token).filter_by(user_id=user.id, kind=kind.value))
        db.session.add(token)
    return secret


def holder_of(secret: str, kind: Kind) -> User | None:
    token = db.session.get(Token, _digest(secret))
    if token is None or token.kind != kind.value or token.user.disabled:
        return None
    # A visitor has no password to come back with, so their session lasts as long as they do.
    lasting = token.expires_ms is None or (token.user.guest and kind is Kind.SESSION)
    return token.user if lasting or now() < (token.expires_ms or 0) else None


def renew_session(secret: str) -> bool:
    """Extend a session to its full lifetime, at most once an hour. True if it was due."""
    until = now() + _LIFETIME_MS[Kind.SESSION]
    due = Token.digest == _digest(secret), Token.expires_ms <= until - 3_600_000
    if not db.session.scalar(select(Token.digest).where(*due)):
        return False
    with unless_unwritable(), transaction():
        db.session.execute(update(Token).where(*due).values(expires_ms=until))
    return True


def has_session(user: User, *, besides: str = "") -> bool:
    theirs = select(Token.digest).filter_by(user_id=user.id, kind=Kind.SESSION.value)
    return db.session.scalar(theirs.where(Token.digest != _digest(besides)).limit(1)) is not None


def spend_token(secret: str, kind: Kind) -> User | None:
    """End a token and return its user. If two callers race, only one gets the user."""
    with transaction():
        return _take(secret, kind)


def _take(secret: str, kind: Kind) -> User | None:
    user = holder_of(secret, kind)
    spent = delete(Token).where(Token.digest == _digest(secret), Token.kind == kind.value)
    return user if db.session.scalar(spent.returning(Token.digest)) else None


def _forget_oldest_expired(user: User, kind: Kind) -> None:
    """Recently expired tokens are kept, in case the computer's date is wrong."""
    expired = select(Token.digest).filter_by(user_id=user.id, kind=kind.value)
    expired = expired.where(Token.expires_ms <= now()).order_by(Token.expires_ms.desc())
    db.session.execute(delete(Token).where(Token.digest.in_(expired.offset(_EXPIRED_KEPT))))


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
    return generate_password_hash(password)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()

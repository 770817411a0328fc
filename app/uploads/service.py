"""Pictures, sounds, videos and fonts, stored once by content and reference-counted by user."""

from collections.abc import Iterable, Mapping

from sqlalchemy import func, select

from app.accounts.models import User
from app.core import builtin
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.runtime import now, runtime
from app.db.connection import db, set_setting, setting, transaction
from app.uploads import writing
from app.uploads.models import IS_HELD, PIECE_BYTES, Holding, Piece, StoredMedia
from app.uploads.writing import NewFile
from languages import _, ngettext
from layouts import kind_of, reference_to
from media.model import NOUNS, Media

USUAL_ALLOWANCE = 100
VISITORS_BYTES = 256 * 2**20  # of all visitors together

_GUEST_ALLOWANCE = 3
_DAY_MS = 86_400_000
_LONGEST_TITLE = 80


def allowance() -> int:
    """New uploads a day, for each account."""
    return int(setting("uploads_a_day") or USUAL_ALLOWANCE)


def set_allowance(uploads: int) -> None:
    with transaction():
        set_setting("uploads_a_day", str(uploads))


def _allowance_of(user: User) -> int:
    return min(allowance(), _GUEST_ALLOWANCE) if user.guest else allowance()


def allowance_left(user: User) -> int:
    today = select(func.count()).where(
        Holding.owner_id == user.id,
        Holding.counted,
        Holding.added_ms.between(now() - _DAY_MS + 1, now()),
    )
    return max(0, _allowance_of(user) - (db.session.scalar(today) or 0))


def find(ref: str) -> StoredMedia | None:
    return db.session.scalar(select(StoredMedia).where(StoredMedia.ref == ref, IS_HELD))


def pixels(ref: str) -> int:
    row = find(ref)
    return (row.width or 0) * (row.height or 0) if row else 0


def size(ref: str) -> int:
    return row.size if (row := find(ref)) else 0


def read_video(ref: str, start: int, stop: int) -> bytes:
    """The bytes from `start` up to `stop`. Only the pieces that hold them are read."""
    first, skipped = divmod(start, PIECE_BYTES)
    wanted = Piece.number.between(first, (stop - 1) // PIECE_BYTES)
    query = select(Piece.data).where(Piece.ref == ref, wanted).order_by(Piece.number)
    return b"".join(db.session.scalars(query))[skipped : skipped + stop - start]


def exists(ref: str) -> bool:
    return builtin.is_artwork(ref) or find(ref) is not None


def ref_for(media: Media) -> str:
    """The reference that a file has, or will have once it is stored."""
    return builtin.artwork_by_name().get(media.name) or reference_to(media)


def load(ref: str) -> Media | None:
    if builtin.is_artwork(ref):
        return builtin.artwork(ref)
    if (row := find(ref)) is None:
        return None
    return Media(kind_of(ref), row.type, ref.rpartition(".")[2], row.data, row.width, row.height)


def sizes(refs: Iterable[str]) -> dict[str, int]:
    """The size in bytes of each reference that exists."""
    found = {}
    for ref in refs:
        if builtin.is_artwork(ref):
            found[ref] = len(builtin.artwork(ref).data)
        elif row := find(ref):
            found[ref] = row.size
    return found


def add(user: User, media: Media, title: str, address: str) -> None:
    """A visitor's new uploads are also counted by `address`, since a fresh cookie costs nothing."""
    ref = ref_for(media)
    prepared, limits = prepare(user, [media]), runtime().limits
    by_address = user.guest and prepared
    if by_address:
        limits.check(Limit.VISITOR_UPLOAD, address)  # before anything is written, too
    with writing.ahead(prepared), transaction():
        if by_address:
            limits.check(Limit.VISITOR_UPLOAD, address)
        store(user, prepared, {ref: title}, {ref: media})
        if by_address:
            limits.count(Limit.VISITOR_UPLOAD, address)


def prepare(user: User, media: Iterable[Media]) -> list[NewFile]:
    """The media that is new. It is slow, so call it before `writing.ahead` and the transaction."""
    new = {reference_to(item): item for item in media if not exists(ref_for(item))}
    _require_room(user, [len(item.data) for item in new.values()])
    return [NewFile.of(ref, item) for ref, item in new.items()]


def store(
    user: User,
    prepared: list[NewFile],
    titles: Mapping[str, str],
    sent: Mapping[str, Media] | None = None,
) -> None:
    """Store the prepared files, and add each reference in `titles` to the user's library.

    `sent` is all that the request carried. A file that was not new may have been deleted since.
    """
    new = {file.ref: file for file in prepared if file.ref in titles and not exists(file.ref)}
    for ref, media in (sent or {}).items():
        if ref in titles and ref not in new and not exists(ref):
            new[ref] = NewFile.of(ref, media)
    _require_room(user, [file.size for file in new.values()])
    for file in new.values():
        writing.complete(file)
    for ref, title in titles.items():
        if (ref in new or find(ref)) and not db.session.get(Holding, (user.id, ref)):
            tidy = "".join(filter(str.isprintable, title)).strip()[:_LONGEST_TITLE] or "Untitled"
            db.session.add(
                Holding(owner_id=user.id, ref=ref, title=tidy, added_ms=now(), counted=ref in new)
            )


def hold(user: User, refs: Iterable[str], title: str) -> None:
    """Add files that a game or the club uses to a user's library. They must exist."""
    titles = dict.fromkeys(refs, title)
    if missing := next((ref for ref in titles if not exists(ref)), None):
        noun = NOUNS[kind_of(missing)]
        raise RefusalError(400, f"That {noun} is not in the library. It may have been deleted.")
    if titles:
        store(user, [], titles)


def held_by(user: User) -> list[Holding]:
    """A user's library, newest first."""
    query = select(Holding).filter_by(owner_id=user.id)
    return list(db.session.scalars(query.order_by(Holding.added_ms.desc(), Holding.title)))


def titles_of(owner_id: int, refs: Iterable[str]) -> dict[str, str]:
    """What one user calls those of `refs` that are in their library."""
    query = select(Holding.ref, Holding.title).filter_by(owner_id=owner_id)
    return {row.ref: row.title for row in db.session.execute(query.where(Holding.ref.in_(refs)))}


def release(holding: Holding) -> None:
    db.session.delete(holding)
    if db.session.scalar(select(Holding).filter_by(ref=holding.ref).limit(1)) is None:
        db.session.delete(holding.media)


def _require_room(user: User, sizes: list[int]) -> None:
    _require_allowance(user, len(sizes))
    if user.guest and sizes:
        _require_visitors_room(sum(sizes))


def _require_allowance(user: User, wanted: int) -> None:
    if wanted and wanted > (left := allowance_left(user)):
        uploads = ngettext("{count} new upload", "{count} new uploads", wanted)
        raise RefusalError(
            429,
            _(
                "That is {uploads}, and you have {left} left of {most} a day. Use what is in your "
                "library, or ask the administrator to raise the allowance in Settings.",
                uploads=uploads,
                left=left,
                most=_allowance_of(user),
            ),
        )


def _require_visitors_room(wanted: int) -> None:
    of_accounts = select(Holding.ref).join(User).where(~User.guest)
    stored = select(func.sum(StoredMedia.size)).where(IS_HELD, StoredMedia.ref.not_in(of_accounts))
    if (db.session.scalar(stored) or 0) + wanted > VISITORS_BYTES:
        raise RefusalError(
            429,
            _(
                "That does not fit in the {most} MiB that visitors share. Sign in to upload it.",
                most=VISITORS_BYTES // 2**20,
            ),
        )

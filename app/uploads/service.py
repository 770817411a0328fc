"""Pictures, sounds, videos and fonts, stored once by content and reference-counted by user."""

from collections.abc import Iterable, Mapping

from sqlalchemy import func, select

from app.accounts.models import User
from app.core import builtin
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.runtime import now, runtime
from app.db.connection import db, set_setting, setting, transaction
from app.uploads.models import Holding, StoredMedia, VideoLength, VideoPiece
from languages import _, ngettext
from layouts import kind_of, reference_to
from media.images import small_copy
from media.model import NOUNS, Media
from media.videos import length_ms

USUAL_ALLOWANCE = 100
VISITORS_BYTES = 256 * 2**20  # of all visitors together

_GUEST_ALLOWANCE = 3
_DAY_MS = 86_400_000
_LONGEST_TITLE = 80
_PIECE_BYTES = 256 * 1024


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
    return db.session.get(StoredMedia, ref)


def pixels(ref: str) -> int:
    row = find(ref)
    return (row.width or 0) * (row.height or 0) if row else 0


def size(ref: str) -> int:
    return row.size if (row := find(ref)) else 0


def read_video(ref: str, start: int, stop: int) -> bytes:
    """The bytes from `start` up to `stop`. Only the pieces that hold them are read."""
    first, skipped = divmod(start, _PIECE_BYTES)
    wanted = VideoPiece.number.between(first, (stop - 1) // _PIECE_BYTES)
    query = select(VideoPiece.data).where(VideoPiece.ref == ref, wanted).order_by(VideoPiece.number)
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
    data = read_video(ref, 0, row.size) if kind_of(ref) == "video" else row.data
    return Media(kind_of(ref), row.type, ref.rpartition(".")[2], data, row.width, row.height)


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
    prepared, limits = prepare(user, [media]), runtime().limits
    by_address = user.guest and prepared
    with transaction():
        if by_address:
            limits.check(Limit.VISITOR_UPLOAD, address)
        store(user, prepared, {ref_for(media): title})
        if by_address:
            limits.count(Limit.VISITOR_UPLOAD, address)


def prepare(user: User, media: Iterable[Media]) -> list[StoredMedia]:
    """Make rows for the media that is new. It is slow, so call it before the transaction."""
    new = {reference_to(item): item for item in media if not exists(ref_for(item))}
    _require_allowance(user, len(new))
    return [_row(ref, item) for ref, item in new.items()]


def store(user: User, prepared: list[StoredMedia], titles: Mapping[str, str]) -> None:
    """Store the prepared rows, and add each reference in `titles` to the user's library."""
    new = {row.ref: row for row in prepared if not exists(row.ref)}
    _require_allowance(user, len(new))
    if user.guest and new:
        _require_visitors_room(sum(row.size for row in new.values()))
    db.session.add_all(new.values())
    for ref, title in titles.items():
        if find(ref) and not db.session.get(Holding, (user.id, ref)):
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
    stored = select(func.sum(StoredMedia.size)).where(StoredMedia.ref.not_in(of_accounts))
    if (db.session.scalar(stored) or 0) + wanted > VISITORS_BYTES:
        raise RefusalError(
            429,
            _(
                "That does not fit in the {most} MiB that visitors share. Sign in to upload it.",
                most=VISITORS_BYTES // 2**20,
            ),
        )


def _row(ref: str, media: Media) -> StoredMedia:
    if media.kind == "video":
        return _video_row(ref, media)
    small = small_copy(media) if media.kind == "image" else None
    return StoredMedia(
        ref=ref,
        type=media.type,
        size=len(media.data),
        width=media.width,
        height=media.height,
        data=media.data,
        small=small.data if small else None,
        small_type=small.type if small else None,
    )


def _video_row(ref: str, video: Media) -> StoredMedia:
    row = StoredMedia(ref=ref, type=video.type, size=len(video.data), data=b"")
    for number, start in enumerate(range(0, row.size, _PIECE_BYTES)):
        row.pieces.append(VideoPiece(number=number, data=video.data[start : start + _PIECE_BYTES]))
    if ms := length_ms(video.data):
        row.length = VideoLength(ms=ms)
    return row

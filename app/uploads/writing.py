"""Writes files a little at a time, so that no command waits for a large one.

A file exists only while somebody holds it. So its bytes can go in ahead, unseen, and one short
transaction then adds the holdings. Each step looks at what is there already. Two requests may
therefore write the same file, and what nobody holds may be cleared away at any moment.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import accumulate

from flask import current_app
from sqlalchemy import delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from app.core.errors import RefusalError
from app.db.connection import checkpoint, db, transaction
from app.uploads.models import IS_HELD, PIECE_BYTES, Piece, StoredMedia, VideoLength
from media.images import small_copy
from media.model import Media
from media.videos import length_ms

TURN_BYTES = 2 * PIECE_BYTES  # a transaction ends once it has written this much


@dataclass(frozen=True)
class NewFile:
    ref: str
    media: Media
    small: Media | None
    length_ms: int | None

    @classmethod
    def of(cls, ref: str, media: Media) -> "NewFile":
        small = small_copy(media) if media.kind == "image" else None
        return cls(ref, media, small, length_ms(media.data) if media.kind == "video" else None)

    @property
    def size(self) -> int:
        return len(self.media.data)

    @property
    def pieces(self) -> range:
        is_whole = self.media.kind != "video" and self.size <= PIECE_BYTES
        return range(0 if is_whole else -(-self.size // PIECE_BYTES))


@contextmanager
def ahead(files: Sequence[NewFile]) -> Iterator[None]:
    """Put it around the transaction that stores the files. Those it leaves unheld are deleted."""
    if sum(file.size for file in files) <= TURN_BYTES:
        yield
        return
    try:
        for file in files:
            # Bounded, since a clean-up could delete as fast as this writes. `complete` fills gaps.
            for _ in range(file.size // TURN_BYTES + 2):
                if not _write_some(file):
                    break
                checkpoint(current_app)  # or a command's flush would wait behind one large one
        yield
    finally:
        with suppress(SQLAlchemyError, RefusalError):  # housekeeping will do it
            clear_unheld(file.ref for file in files)


def complete(file: NewFile) -> None:
    """Write whatever is still missing. Call it in the transaction that adds the first holding."""
    for _ in _writes(file):
        pass


def clear_unheld(among: Iterable[str] | None = None) -> None:
    """Delete what refused and interrupted requests wrote ahead."""
    query = select(StoredMedia.ref).where(~IS_HELD)
    if among is not None:
        query = query.where(StoredMedia.ref.in_(among))
    for ref in db.session.scalars(query).all():
        while _delete_some(ref):
            pass


@transaction()
def _write_some(file: NewFile) -> bool:
    """Whether there may be more to write."""
    return any(written >= TURN_BYTES for written in accumulate(_writes(file)))


def _writes(file: NewFile) -> Iterator[int]:
    """Insert each missing row, and give its size."""
    ref, media, small = file.ref, file.media, file.small
    write = db.session.connection().execute
    if not db.session.scalar(select(StoredMedia.ref).filter_by(ref=ref)):
        whole, thumbnail = b"" if file.pieces else media.data, small.data if small else None
        row = {"ref": ref, "type": media.type, "size": file.size, "data": whole}
        row |= {"width": media.width, "height": media.height}
        row |= {"small": thumbnail, "small_type": small.type if small else None}
        write(insert(StoredMedia), row)
        if file.length_ms:
            write(insert(VideoLength), {"ref": ref, "ms": file.length_ms})
        yield len(whole) + len(thumbnail or b"")
    there = set(db.session.scalars(select(Piece.number).filter_by(ref=ref)))
    for number in file.pieces:
        if number not in there:
            data = media.data[number * PIECE_BYTES : (number + 1) * PIECE_BYTES]
            write(insert(Piece), {"ref": ref, "number": number, "data": data})
            yield len(data)


@transaction()
def _delete_some(ref: str) -> bool:
    """Whether there may be more to delete."""
    if not db.session.scalar(select(StoredMedia.ref).filter_by(ref=ref).where(~IS_HELD)):
        return False
    some = select(Piece.number).filter_by(ref=ref).limit(TURN_BYTES // PIECE_BYTES)
    if numbers := db.session.scalars(some).all():
        db.session.execute(delete(Piece).where(Piece.ref == ref, Piece.number.in_(numbers)))
    else:
        db.session.execute(delete(StoredMedia).filter_by(ref=ref))
    return bool(numbers)

"""Temporary folders for copies of the database, which are cleared away even after a kill.

A draft may be on any disk, so the data folder has a note of where it is, and a lock that its
process holds. A note whose lock is free was left by a process that died.
"""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def folder(parent: Path, data: Path) -> Iterator[Path]:
    """A private folder in `parent`, deleted afterwards."""
    note = data / f"draft-{secrets.token_hex(8)}.txt"
    draft = parent.resolve() / _folder_name(note)
    with ExitStack() as stack:
        with suppress(OSError):  # a backup to another disk matters most when this one is full
            data.mkdir(parents=True, exist_ok=True, mode=0o700)
            stack.enter_context(_locked(note))
            stack.callback(_delete, note, draft)
            note.write_bytes(os.fsencode(draft.parent))
        stack.callback(shutil.rmtree, draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        yield draft


def clear_abandoned(data: Path) -> None:
    notes = []
    with suppress(OSError):
        notes = list(data.glob("draft-*.txt"))
    for note in notes:
        with suppress(OSError), _locked(note):  # a lock that is held is an OSError too
            parent = Path(os.fsdecode(note.read_bytes()))
            if parent.exists():  # or its disk is unplugged, and may come back
                _delete(note, parent / _folder_name(note))


def _folder_name(note: Path) -> str:
    return f".feltcast-{note.stem}"


@contextmanager
def _locked(note: Path) -> Iterator[None]:
    lock = note.with_suffix(".lock")
    held = FileLock(lock, timeout=0)
    held.acquire()
    try:
        yield
    finally:
        held.release()
        with suppress(OSError):
            lock.unlink()


def _delete(note: Path, draft: Path) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    if not draft.exists():
        note.unlink(missing_ok=True)

"""A request's body while it arrives: in memory if it is small, or else in a temporary file."""

import asyncio
import errno
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from app.errors import RefusalError
from app.http.body_limits import MAX_BODY_BYTES

_DISK_FULL = "The server’s disk is full, so that was not received. Free some space and try again."

# A slow disk must not stop the event loop. With one thread, a file closes after its last write.
_disk = ThreadPoolExecutor(1, thread_name_prefix="spool")


class Spool:
    def __init__(self) -> None:
        self.size = 0
        # Only a file can be larger than this, so a command never needs room on the disk.
        self.file: IO[bytes] = SpooledTemporaryFile(MAX_BODY_BYTES)  # noqa: SIM115

    async def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        if self.size <= MAX_BODY_BYTES:
            self.file.write(chunk)
            return
        try:
            await asyncio.wrap_future(_disk.submit(self._write, chunk))
        except OSError as error:
            other = f"The server cannot write a temporary file: {error.strerror}."
            raise RefusalError(503, _DISK_FULL if error.errno == errno.ENOSPC else other) from None

    def close(self) -> None:
        if self.size <= MAX_BODY_BYTES:
            self.file.close()
        else:
            _disk.submit(self._discard)

    def _write(self, chunk: bytes) -> None:
        self.file.write(chunk)
        self.file.flush()

    def _discard(self) -> None:
        with suppress(OSError):  # closing tries again to write what a full disk refused
            self.file.close()

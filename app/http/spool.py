"""A request's body while it arrives: in memory if it is small, or else in a temporary file."""

import asyncio
import errno
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO

from app.core.errors import RefusalError
from app.http.body_limits import MAX_BODY_BYTES

_DISK_FULL = "The server’s disk is full, so that was not received. Free some space and try again."

# A slow disk must not stop the event loop. With one thread, a file closes after its last write.
_disk = ThreadPoolExecutor(1, thread_name_prefix="spool")


class Spool:
    def __init__(self) -> None:
        self.size = 0
        self._unwritten = bytearray()
        self._file: IO[bytes] | None = None

    async def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        self._unwritten += chunk
        # Only a file can be larger than this, so a command never needs room on the disk.
        if len(self._unwritten) > MAX_BODY_BYTES:
            await self._flush()

    async def finish(self) -> IO[bytes]:
        """The whole body, to be read from its start."""
        if self._file:
            await self._flush()
            self._file.seek(0)
            return self._file
        data, self._unwritten = self._unwritten, bytearray()
        return BytesIO(data)

    def close(self) -> None:
        if self.size > MAX_BODY_BYTES:
            _disk.submit(self._discard)

    async def _flush(self) -> None:
        data, self._unwritten = self._unwritten, bytearray()
        try:
            await asyncio.wrap_future(_disk.submit(self._write, data))
        except OSError as error:
            other = f"The server cannot write a temporary file: {error.strerror}."
            raise RefusalError(503, _DISK_FULL if error.errno == errno.ENOSPC else other) from None

    def _write(self, data: bytearray) -> None:
        self._file = self._file or TemporaryFile()  # noqa: SIM115
        self._file.write(data)
        self._file.flush()

    def _discard(self) -> None:
        if self._file:
            with suppress(OSError):  # closing tries again to write what a full disk refused
                self._file.close()

"""Screens that lose the server and come back, by the rules of web/live/connection.ts."""

import asyncio
import time
from contextlib import closing, suppress
from random import Random

from bench.crowds import ASK_THE_TIME
from bench.fanout import END_OF_SNAPSHOT

_SILENCE, _FIRST_RETRY, _SLOWEST_RETRY = 5, 0.4, 4
_TIME_SAMPLES = 5


class Screen:
    def __init__(self, port: int, greeting: bytes, random: Random) -> None:
        self._port, self._greeting, self._random = port, greeting, random

    async def join(self) -> None:
        """Until it has the game and knows the time."""
        async with asyncio.timeout(_SILENCE):
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            self._writer.write(self._greeting)
            await self._hear(b'"snapshot"')
            await self._hear(END_OF_SNAPSHOT)
            for _ in range(_TIME_SAMPLES):
                self._writer.write(ASK_THE_TIME)
                await self._hear(b'"now"')
        except BaseException:
            self.leave()
            raise

    async def come_back(self) -> float:
        """Wait to be dropped. Gives the instant at which it was live again."""
        with closing(self._writer), suppress(OSError):
            await self._reader.read()
        longest = _FIRST_RETRY
        while True:
            await asyncio.sleep(longest * self._random.uniform(0.5, 1))
            with suppress(OSError, EOFError):
                await self.join()
                return time.perf_counter()
            longest = min(_SLOWEST_RETRY, longest * 2)

    def leave(self) -> None:
        self._writer.close()

    async def _hear(self, text: bytes) -> None:
        async with asyncio.timeout(_SILENCE):
            await self._reader.readuntil(text)

"""A cap on the memory and temporary disk that unfinished requests and answers may hold.

Refusing newcomers at the cap would let stalled clients lock everyone else out. Instead the address
that holds the most loses the client of its own that has been still for longest.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from app.http.wsgi import Content


@dataclass(eq=False)
class Claim:
    """What is held for one client. `drop` must make the holder let go of it soon."""

    address: str
    drop: Callable[[], None]


class _Account:
    """Claims, the stillest first, and their total. Content that several share counts once."""

    def __init__(self) -> None:
        self.claims: dict[Claim, tuple[int, Content | None]] = {}
        self.total = 0
        self._readers: Counter[Content] = Counter()

    def add(self, claim: Claim, size: int, content: Content | None) -> None:
        self.claims[claim] = size, content
        self.total += size
        if content:
            self._readers[content] += 1
            if self._readers[content] == 1:
                self.total += len(content.data)

    def remove(self, claim: Claim) -> None:
        size, content = self.claims.pop(claim)
        self.total -= size
        if content:
            self._readers[content] -= 1
            if not self._readers[content]:
                del self._readers[content]
                self.total -= len(content.data)


class Budget:
    """Use it only on the event loop."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._everyone = _Account()
        self._by_address: dict[str, _Account] = {}

    @property
    def held_bytes(self) -> int:
        return self._everyone.total

    def hold(self, claim: Claim, size: int, content: Content | None = None) -> None:
        """Set what a claim holds, and note that its client has just made progress."""
        self.release(claim)
        self._everyone.add(claim, size, content)
        self._by_address.setdefault(claim.address, _Account()).add(claim, size, content)
        while self.held_bytes > self._most_bytes:
            largest = max(self._by_address.values(), key=lambda account: account.total)
            stillest = next(iter(largest.claims))
            self.release(stillest)
            stillest.drop()

    def release(self, claim: Claim) -> None:
        if claim in self._everyone.claims:
            self._everyone.remove(claim)
            account = self._by_address[claim.address]
            account.remove(claim)
            if not account.claims:
                del self._by_address[claim.address]

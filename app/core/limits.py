"""Rate limits by client address, against guessing codes and filling the disk."""

from collections import OrderedDict
from collections.abc import Callable
from enum import Enum
from threading import Lock
from typing import NamedTuple

from app.core.errors import RefusalError
from languages import N_, _, ngettext

_MOST_CLIENTS = 50_000


class _Rate(NamedTuple):
    most: int
    seconds: int
    refusal: str


class Limit(Enum):
    WRONG_CODE = _Rate(1, 5, N_("The last code was wrong."))
    WRONG_PASSWORD = _Rate(10, 60, N_("That was too many tries."))
    NEW_SCREEN = _Rate(60, 3600, N_("That is a lot of new screens."))
    NEW_CLOCK = _Rate(20, 3600, N_("That is a lot of new clocks."))
    NEW_TABLE = _Rate(20, 3600, N_("That is a lot of new cash games."))
    NEW_ACCOUNT = _Rate(10, 3600, N_("That is a lot of new accounts."))
    NEW_ANSWER = _Rate(60, 3600, N_("That is a lot of new answers."))
    NEW_SIGN_UP = _Rate(200, 3600, N_("That is a lot of sign-ups."))
    VISITOR_UPLOAD = _Rate(
        3, 86_400, N_("Without an account, one address may upload 3 files a day.")
    )


class Limits:
    """Kept in memory, so that a socket can ask without waiting for the database."""

    def __init__(self, now: Callable[[], int], tell_peers: Callable[..., None]) -> None:
        self._now = now
        self._tell_peers = tell_peers
        self._lock = Lock()
        self._times: OrderedDict[tuple[Limit, str], list[int]] = OrderedDict()

    def seconds_to_wait(self, limit: Limit, client: str) -> int:
        times = self._times.get((limit, client), [])
        if len(times) < limit.value.most:
            return 0
        passed = (self._now() - times[0]) // 1000
        return limit.value.seconds - passed if 0 <= passed < limit.value.seconds else 0

    def check(self, limit: Limit, client: str) -> None:
        if seconds := self.seconds_to_wait(limit, client):
            sentences = _(limit.value.refusal), _try_again_in(seconds)
            raise RefusalError(429, " ".join(sentences))

    def left(self, limit: Limit, client: str) -> int:
        since = self._now() - limit.value.seconds * 1000
        times = self._times.get((limit, client), [])
        return limit.value.most - sum(since < at <= self._now() for at in times)

    def count(self, limit: Limit, client: str) -> None:
        self.note(limit, client)
        self._tell_peers("counted", limit.name, client)

    def note(self, limit: Limit, client: str) -> None:
        """Count an attempt without telling the other processes."""
        with self._lock:
            earlier = self._times.pop((limit, client), [])
            self._times[limit, client] = [*earlier, self._now()][-limit.value.most :]
            if len(self._times) > _MOST_CLIENTS:
                self._times.popitem(last=False)


def _try_again_in(seconds: int) -> str:
    if seconds > 7200:
        return ngettext(
            "Try again in {count} hour.", "Try again in {count} hours.", -(-seconds // 3600)
        )
    if seconds > 90:
        return ngettext(
            "Try again in {count} minute.", "Try again in {count} minutes.", -(-seconds // 60)
        )
    return ngettext("Try again in {count} s.", "Try again in {count} s.", seconds)

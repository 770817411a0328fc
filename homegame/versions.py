"""Every version of a stored cash game and a poll."""

from common.documents import Defaults, Format, Version
from homegame.cash import CashGame
from homegame.poll import Poll

_CASH_DEFAULTS_V1: Defaults = {
    "": {
        "currency": "USD",
        "locale": "en_US",
        "buyIn": 2000,
        "chips": [],
        "players": [],
        "lines": [],
        "linesIssued": 0,
        "shared": False,
    },
    ".lines": {"chips": []},
}

CASH_FORMAT = Format("cash game", CashGame, (Version(_CASH_DEFAULTS_V1),))
POLL_FORMAT = Format("poll", Poll)

"""A whole table as a code, which needs no database: `C`, the version and the packed game."""

import re
from typing import Any

from common.documents import Json
from common.packing import CodeError, DamagedCodeError, extract_code, pack, unpack
from common.values import RuleError
from homegame.cash import MAX_LINES, CashGame, checked
from homegame.versions import CASH_FORMAT
from languages import _

_CODE = re.compile(r"C([0-9])([\w-]+)", re.ASCII)
# The compression dictionary. Released codes need these exact bytes, so never change them.
_DICTIONARY = (
    b'"shared":true,"currency":"EUR","GBP","locale":"en_GB","buyIn":{"value":10,"colour":"#f2efe6"},'
    b'{"value":25,"colour":"#c8322f"},{"value":50,"colour":"#2563c9"},{"value":100,"colour":'
    b'"#1f9d5b"},{"value":500,"colour":"#22242b"}],"players":["[{"name":"Cash Game","chips":['
    b",false,2000,[],true,"
)
# Holds the origin. Every release discards this key of the head, so older ones still open the code.
_ORIGIN = "lines"


def handoff_code(game: CashGame, origin: str = "") -> str:
    """`origin` lets the install that made the code recognise the table that it came from."""
    head = CASH_FORMAT.abridged(game)
    head = {key: value for key, value in head.items() if key not in ("lines", "linesIssued")}
    head |= {_ORIGIN: origin} if origin else {}
    rows, earlier = [], 0
    for line in game.lines:
        counts = [[chip.value, chip.count] for chip in line.chips]
        seat = game.players.index(line.player)
        rows.append([seat, line.out, line.amount, counts, line.at_seconds - earlier])
        earlier = line.at_seconds
    return f"C{CASH_FORMAT.version}" + pack([head, rows], _DICTIONARY)


def read_code(pasted: str) -> CashGame:
    """Raises `CodeError`."""
    found = _CODE.fullmatch(extract_code(pasted))
    if not found:
        raise DamagedCodeError
    if not 1 <= int(found[1]) <= CASH_FORMAT.version:
        raise CodeError(
            _("This link is from a newer Feltcast, or is damaged. Update, and try again.")
        )
    try:
        return _game(int(found[1]), *unpack(found[2], _DICTIONARY))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, RuleError):
        raise CodeError(
            _("This link does not hold a cash game within Feltcast’s limits.")
        ) from None


def origin_of(pasted: str) -> str:
    """The origin in a code that `read_code` has accepted. Empty if it has none."""
    head = unpack(extract_code(pasted)[2:], _DICTIONARY)[0]
    return str(head.get(_ORIGIN, ""))


def _game(version: int, head: Json, rows: list[Any]) -> CashGame:
    if len(rows) > MAX_LINES:
        raise ValueError
    players = dict(enumerate(head.get("players", ())))
    lines, at = [], 0
    for number, (seat, out, amount, counts, gap) in enumerate(rows, start=1):
        if type(gap) is not int:
            raise TypeError
        at += gap
        chips = [{"value": value, "count": count} for value, count in counts]
        line = {"id": number, "player": players[seat], "out": out, "amount": amount}
        lines.append(line | {"chips": chips, "atSeconds": at})
    data = CASH_FORMAT.upgraded(head | {"lines": lines, "linesIssued": len(lines)}, version)
    game = checked(CashGame.model_validate(data))
    if game.shared and not game.over:
        raise ValueError
    return game

"""A whole game as a code, which needs no database.

A handoff is `H`, the version and the packed game, whose clock carries on. A backup is `B`, the
same, a dot, and the instant at which to pause the clock. A screen that has lost its connection
turns a handoff into a backup by itself.
"""

import re
from typing import Any

from common.documents import Json
from common.packing import CodeError, DamagedCodeError, extract_code, pack, unpack
from tournament import clock as clocks
from tournament.game import Game
from tournament.invariants import MAX_ENTRIES
from tournament.structure import with_ids
from tournament.versions import GAME_FORMAT

# The instant has a fixed width, or one in 97 of the codes cut short in it would pass the check.
_CODE = re.compile(r"([HB])([0-9])([\w-]+)(?:\.([0-9]{13})([0-9]{2}))?", re.ASCII)
_CHECK_MODULUS = 97
# The compression dictionary. Released codes need these exact bytes, so never change them.
_DICTIONARY = (
    b'"rewards":[{"place":"points":"ticket":true,"deductions":[{"amount":"percent":"guarantee":'
    b'"shares":["lockPayouts":true,"showPayouts":false,"startTime":"gameName":"reEntry":{"bounty":'
    b'"outBy":["owing":[["entry"],"table":["seat":["addOns":["timer":"classic","classic":{"scheme":'
    b'"rounding":"venue","paidPlaces":"addOn":{"allowed":false},"rebuy":{"limit":1,"untilLevel":'
    b'"note":[null,"Colour up the 5s and 25s","ante":["locale":"en_GB","currency":"EUR","fee":'
    b'"timeZone":"America/New_York","Europe/London","Australia/Sydney","layout":"over":true,'
    b'{"value":1,"colour":"#f2efe6"},{"value":5,"colour":"#c8322f"},{"value":10,"colour":"#2563c9"},'
    b'{"value":25,"colour":"#1f9d5b"},{"value":100,"colour":"#22242b"},{"value":500,"colour":'
    b'"#7a45c6"},{"value":1000,"colour":"#e2ad1e"},{"value":5000,"colour":"#d9532c"}],'
    b'{"name":"Poker Night","rows":{"minutes":[20,20,20,20,10,"small":["big":[100,200,300,400,'
    b'"clock":{"row":"leftMs":"sinceMs":"started":true},"settings":{"buyIn":{"prize":"chips":['
    b'"entries":{"name":["rebuys":[null,null,"entriesIssued":"knockouts":["p1","p2","p3","prizes":['
)


def handoff_code(game: Game) -> str:
    data = GAME_FORMAT.abridged(game.but(message=None))
    data["rows"] = _columns([_without(row, "id", "kind") for row in data["rows"]])
    entries = enumerate(data.get("entries", ()), start=1)
    data["entries"] = _columns([_without(e, "id") if e["id"] == f"p{n}" else e for n, e in entries])
    return f"H{GAME_FORMAT.version}" + pack([len(game.rows), len(game.entries), data], _DICTIONARY)


def backup_code(handoff: str, at: int) -> str:
    return f"B{handoff[1:]}.{at:013}{at % _CHECK_MODULUS:02}"


def looks_like_a_code(pasted: str) -> bool:
    return bool(re.match(r"[HB][0-9].{30}", extract_code(pasted)))


def read_code(pasted: str) -> Game:
    """Raises `CodeError`."""
    found = _CODE.fullmatch(extract_code(pasted))
    if not found:
        raise DamagedCodeError
    kind, version, packed, at, check = found.groups()
    if not 1 <= int(version) <= GAME_FORMAT.version:
        raise CodeError("This code is from a newer Feltcast, or is damaged. Update, and try again.")
    if (kind == "B") != bool(at) or (at and int(at) % _CHECK_MODULUS != int(check)):
        raise DamagedCodeError
    try:
        game = _game(int(version), *unpack(packed, _DICTIONARY))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise CodeError("This code does not hold a game within Feltcast’s limits.") from None
    return game.but(clock=clocks.stop(game.at(int(at)).clock)) if at else game


def _without(record: Json, *keys: str) -> Json:
    return {name: value for name, value in record.items() if name not in keys}


def _columns(records: list[Json]) -> dict[str, list[Any]]:
    """One list for each key, because similar values side by side compress better."""
    keys = dict.fromkeys(key for record in records for key in record)
    return {key: [record.get(key) for record in records] for key in keys}


def _records(columns: dict[str, list[Any]], count: int) -> list[Json]:
    if not (0 <= count <= MAX_ENTRIES and len(columns) < 50):
        raise ValueError
    return [{k: v[at] for k, v in columns.items() if v[at] is not None} for at in range(count)]


def _game(version: int, row_count: int, entry_count: int, data: Json) -> Game:
    rows = _records(data["rows"], row_count)
    entries = enumerate(_records(data["entries"], entry_count), start=1)
    data["rows"] = [row | {"kind": "level" if "big" in row else "break"} for row in rows]
    data["entries"] = [{"id": f"p{number}"} | entry for number, entry in entries]
    game = Game.model_validate(GAME_FORMAT.upgraded(_without(data, "message"), version))
    return game.but(rows=with_ids(game.rows))

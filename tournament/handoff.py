"""A whole game as a code, which needs no database.

A handoff is `H1` and the packed game, whose clock carries on. A backup is `B1`, the same, a dot,
and the instant at which to pause it. A screen that is cut off can add that instant by itself;
web/parts/codes/backup.ts does.
"""

import re
from collections import Counter
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from common.packing import CodeError, DamagedCodeError, pack, tidied, unpack
from common.values import MAX_AMOUNT, Id, Name, Picture
from tournament import clock as clocks
from tournament.commands.entries import MAX_ENTRIES, MAX_REBUYS
from tournament.commands.seats import MAX_TABLES
from tournament.game import Entry, Game
from tournament.settings import MAX_PAID_PLACES
from tournament.structure import with_ids

Json = dict[str, Any]

# The instant has a fixed width, or one in 97 of the codes cut short in it would pass the check.
_CODE = re.compile(r"([HB])([0-9])([\w-]+)(?:\.([0-9]{13})([0-9]{2}))?", re.ASCII)
_CHECK_MODULUS = 97
# Part of version 1, as are the defaults of whatever a code leaves out. Never change them.
_WORDS = (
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
    data = game.but(message=None).model_dump(mode="json", exclude_defaults=True)
    data["rows"] = _columns([_without("id", row) for row in data["rows"]])
    entries = enumerate(data.get("entries", ()), start=1)
    data["entries"] = _columns([_without("id", e) if e["id"] == f"p{n}" else e for n, e in entries])
    return "H1" + pack([len(game.rows), len(game.entries), data], _WORDS)


def backup_code(handoff: str, at: int) -> str:
    return f"B{handoff[1:]}.{at:013}{at % _CHECK_MODULUS:02}"


def looks_like_a_code(pasted: str) -> bool:
    return bool(re.match(r"[HB][0-9].{30}", tidied(pasted)))


def read_code(pasted: str) -> Game:
    """Raises `CodeError`."""
    found = _CODE.fullmatch(tidied(pasted))
    if not found:
        raise DamagedCodeError
    kind, version, packed, at, check = found.groups()
    if version != "1":
        raise CodeError("This code is from a newer Feltcast, or is damaged. Update, and try again.")
    if (kind == "B") != bool(at) or (at and int(at) % _CHECK_MODULUS != int(check)):
        raise DamagedCodeError
    try:
        game = _game(*unpack(packed, _WORDS))
    except (ValueError, TypeError, LookupError, AttributeError):
        raise CodeError("This code does not hold a game within Feltcast’s limits.") from None
    return game.but(clock=clocks.stop(game.at(int(at)).clock)) if at else game


def _without(key: str, record: Json) -> Json:
    return {name: value for name, value in record.items() if name != key}


def _columns(records: list[Json]) -> dict[str, list[Any]]:
    """Like values side by side deflate better."""
    keys = dict.fromkeys(key for record in records for key in record)
    return {key: [record.get(key) for record in records] for key in keys}


def _records(columns: dict[str, list[Any]], count: int) -> list[Json]:
    _require(0 <= count <= MAX_ENTRIES and len(columns) < 50)
    return [{k: v[at] for k, v in columns.items() if v[at] is not None} for at in range(count)]


def _game(row_count: int, entry_count: int, data: Json) -> Game:
    rows = _records(data["rows"], row_count)
    entries = enumerate(_records(data["entries"], entry_count), start=1)
    data["rows"] = [row | {"kind": "level" if "big" in row else "break"} for row in rows]
    data["entries"] = [{"id": f"p{number}"} | entry for number, entry in entries]
    game = Game.model_validate(_without("message", data))
    _check(game)
    return game.but(rows=with_ids(game.rows))


_Prizes = Annotated[tuple[int, ...], Field(max_length=MAX_PAID_PLACES)]
_texts = TypeAdapter(tuple[list[Name], list[Picture], Id | None, _Prizes])


def _check(game: Game) -> None:
    """Anyone can make a code, so nothing that commands would ensure is taken on trust."""
    clock, ids = game.clock, {entry.id for entry in game.entries}
    names = [game.name, *(entry.name for entry in game.entries if entry.name is not None)]
    _require(
        _texts.validate_python((names, list(game.photos), game.layout, game.prizes))[0] == names
    )
    _require(0 <= game.entries_issued <= MAX_AMOUNT)
    _require(all(0 <= prize < 2**53 for prize in game.prizes))
    _require(clock.row >= 0 and 0 <= clock.left_ms <= game.rows[clock.row].ms)
    _require(clock.left_ms > 0 or (clock.row == len(game.rows) - 1 and not clock.going))
    _require(
        not clock.going or (clock.started and not game.over and 0 <= (clock.since_ms or 0) < 1e13)
    )
    _require(
        len(ids) == len(game.entries) and len(set(game.knockouts) & ids) == len(game.knockouts)
    )
    _require(game.left > 0 or not game.entries)
    _require(game.rebuys + game.add_ons <= 2 * MAX_REBUYS)
    _require(all(min(entry.rebuys, entry.add_ons) >= 0 for entry in game.entries))
    _require(game.final_seats in (None, *range(2, 13)) and 0 <= game.left_to_play_for < 2**53)
    _require(len(game.blocked) <= 12 * MAX_TABLES and len(game.added_tables) <= MAX_TABLES)
    _require(all(0 < table <= MAX_TABLES for table in game.added_tables))
    _require(all(0 <= (entry.deal or 0) < 2**53 for entry in game.entries))
    seats = [(entry.table, entry.seat) for entry in game.entries if entry.table or entry.seat]
    _require(len(set(seats)) == len(seats))
    for entry in game.entries:
        _check_entry(game, entry, ids)


def _check_entry(game: Game, entry: Entry, ids: set[str]) -> None:
    _require(
        bool(re.fullmatch("p[1-9][0-9]*", entry.id)) and int(entry.id[1:]) <= game.entries_issued
    )
    _require(
        Counter(entry.owing) <= Counter(entry.purchases)
        and (entry.out_by is None or entry.out_by in ids)
    )
    if (entry.table, entry.seat) != (None, None):
        _require(0 < (entry.table or 0) <= MAX_ENTRIES and 0 < (entry.seat or 0) <= game.seats)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError

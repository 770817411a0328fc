"""A save of The Tournament Director, as three sheets: its results, its levels and its players."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from languages import _
from sheets.grid import script
from sheets.grid.model import Sheet, UnreadableError, as_text, numbered

RESULTS, LEVELS, PLAYERS = "Results", "Saved levels", "Saved players"

_Record = dict[str, Any]
_Rows = Iterator[Iterable[object]]
_STILL_IN = Decimal("Infinity")
_LAST_MS = 4 * 10**12


def is_save(text: str) -> bool:
    return bool(re.match(r"\s*+(?:\{\s*+[VT]\s*+:|new Tournament\()", text))


def sheets(text: str) -> list[Sheet]:
    try:
        save = _record(script.parse(text))
        night = _record(save.get("T", save))
        if not night.keys() & {"Players", "Levels"}:
            raise script.ScriptError(_("it holds no tournament"))
        players = _by_id(list(_found(night.get("Players"), "Name")))
        tables = {
            RESULTS: _results(night, {id_: p for id_, p in players.items() if _all(p, "Buyins")}),
            LEVELS: _levels(night),
            PLAYERS: _players(list(players.values())),
        }
        return [Sheet(name, numbered(map(_cells, rows))) for name, rows in tables.items()]
    except script.ScriptError as error:
        raise UnreadableError(
            _("This save is damaged: {cause}. Use another copy of it.", cause=error)
        ) from None


def _by_id(found: list[tuple[str, _Record]]) -> dict[str, _Record]:
    players = dict(found)
    if len(players) < len(found):
        raise script.ScriptError(_("two of its players have the same id"))
    return players


def _levels(night: _Record) -> _Rows:
    yield "Level", "Small blind", "Big blind", "Ante", "Minutes", "Game"
    levels = [one for _, one in _found(night.get("Levels"), "Minutes")]
    is_mixed = len({as_text(one.get("GameName")) for one in levels if "BigBlind" in one}) > 1
    number = 0
    for one in levels:
        if "BigBlind" in one:
            number += 1
            stakes = (_number(one, key) for key in ("SmallBlind", "BigBlind", "Ante", "Minutes"))
            yield number, *stakes, one.get("GameName") if is_mixed else None
        else:
            yield "Break", None, None, None, _number(one, "Minutes")


def _players(players: list[_Record]) -> _Rows:
    """Those who bought in. Before anyone has, all who are listed."""
    yield ["Name"]
    for one in [one for one in players if _all(one, "Buyins")] or players:
        yield [_name(one)]


def _results(night: _Record, players: dict[str, _Record]) -> _Rows:
    yield (
        *("Place", "Name", "Knockouts", "Prize", "Bounties", "Rebuys", "Add-ons"),
        *("Buy-in", "Cost", "Date", "Game", "Player id"),
    )
    prizes, (knockouts, bounties) = _prizes(night), _knockouts(players)
    firsts = [_all(one, "Buyins")[0] for one in players.values()]
    times = [_number(night, "StartTime"), *sorted(_number(one, "Time") for one in firsts)]
    start = next((int(ms) // 1000 for ms in times if 0 < ms < _LAST_MS), None)
    date = f"{datetime.fromtimestamp(start, UTC):%Y-%m-%d %H:%M} UTC" if start else None
    for id_, place in _places(players).items():
        one = players[id_]
        buy_ins, add_ons = _all(one, "Buyins"), _all(one, "AddOns")
        hits = max(0, knockouts[id_] + _number(one, "HitsAdjustment"))
        yield (
            *(place, _name(one), hits, prizes[id_], bounties[id_], len(buy_ins) - 1, len(add_ons)),
            *(_price(buy_ins[0]), sum(map(_price, buy_ins + add_ons), Decimal())),
            *(date, night.get("Title"), id_),
        )


def _places(players: dict[str, _Record]) -> dict[str, int | None]:
    """No rank is saved, so it follows from when each went out. Only a winner may still be in."""
    out = {id_: _out_at(_all(one, "Buyins")[-1]) for id_, one in players.items()}
    order = sorted(out, key=out.__getitem__, reverse=True)
    firsts: dict[Decimal, int | None] = {}
    for place, id_ in enumerate(order, 1):
        firsts.setdefault(out[id_], place)
    if len(order) < 2 or out[order[1]] == _STILL_IN:
        firsts[_STILL_IN] = None
    return {id_: firsts[out[id_]] for id_ in order}


def _out_at(buy_in: _Record) -> Decimal:
    return _number(_record(buy_in.get("BustOut")), "Time") or _STILL_IN


def _prizes(night: _Record) -> dict[str, Decimal]:
    won = defaultdict[str, Decimal](Decimal)
    for _key, prize in _found(night.get("Prizes"), "AwardedToPlayers"):
        winners = _ids(prize["AwardedToPlayers"])
        for id_ in winners:
            won[id_] += _number(prize, "CalculatedAmount") / len(winners)
    return won


def _knockouts(players: dict[str, _Record]) -> tuple[Counter[str], dict[str, Decimal]]:
    """Those who share a knockout each count it, and divide its bounty. A winner keeps their own."""
    knockouts, bounties = Counter[str](), defaultdict[str, Decimal](Decimal)
    for id_, one in players.items():
        buy_ins = _all(one, "Buyins")
        for buy_in in buy_ins:
            hitmen = _ids(_record(buy_in.get("BustOut")).get("HitmanUUID"))
            knockouts.update(hitmen)
            for hitman in hitmen:
                bounties[hitman] += _number(buy_in, "PersonalBounty") / len(hitmen)
        if _out_at(buy_ins[-1]) == _STILL_IN:
            bounties[id_] += _number(buy_ins[-1], "PersonalBounty")
    return knockouts, bounties


def _price(purchase: _Record) -> Decimal:
    return _number(purchase, "Amount") + _number(purchase, "PersonalBounty")


def _name(player: _Record) -> str:
    parts = _record(player["Name"])
    nickname, first, last = (as_text(parts.get(k)) for k in ("Nickname", "Firstname", "Lastname"))
    return f"{first} {last}" if first and last else nickname or first or last


def _found(value: Any, key: str, label: str = "") -> Iterator[tuple[str, _Record]]:
    """The records that have that key, with their ids, whichever way a version collects them."""
    if isinstance(value, dict) and key in value:
        yield as_text(value.get("UUID") or _record(value[key]).get("UUID")) or label, value
    elif isinstance(value, dict):
        for name, held in value.items():
            yield from _found(held, key, name)
    elif isinstance(value, list):
        is_a_pair = len(value) == 2 and isinstance(value[0], str)
        for held in value:
            yield from _found(held, key, value[0] if is_a_pair else "")


def _record(value: Any) -> _Record:
    return value if isinstance(value, dict) else {}


def _all(record: _Record, key: str) -> list[_Record]:
    held = record.get(key) or []
    if not isinstance(held, list) or not all(isinstance(one, dict) for one in held):
        raise script.ScriptError(_("its “{key}” is not a list", key=key))
    return held


def _ids(value: Any) -> list[str]:
    return list(filter(None, map(as_text, value if isinstance(value, list) else [value])))


def _number(record: _Record, key: str) -> Decimal:
    value = record.get(key) or Decimal()
    if not isinstance(value, Decimal) or value.adjusted() > 15:
        raise script.ScriptError(_("its “{key}” is not a usable number", key=key))
    return value


def _cells(row: Iterable[object]) -> list[str]:
    rounded = (round(one, 4).normalize() if isinstance(one, Decimal) else one for one in row)
    return list(map(as_text, rounded))

"""A whole game as a code, which needs no database.

A handoff is `H`, the version and the packed game, whose clock carries on. A backup is `B`, the
same, a dot, and the instant at which to pause the clock. A screen that has lost its connection
turns a handoff into a backup by itself.

A code's clock goes by the time of day, which two computers share. That is `skew_ms` ahead of a
game's instants if the computer's clock was set during play.
"""

import re
from typing import Any

from common.documents import Json
from common.packing import CodeError, DamagedCodeError, extract_code, pack_if_it_fits, unpack
from common.values import RuleError
from languages import _
from tournament import clock as clocks
from tournament import packed_sales
from tournament.code_dictionaries import dictionary
from tournament.game import Game
from tournament.invariants import ENTRY_ID, MAX_ENTRIES, within_limits
from tournament.structure import with_ids
from tournament.versions import GAME_FORMAT

# The instant has a fixed width, or one in 97 of the codes cut short in it would pass the check.
_CODE = re.compile(r"([HB])([0-9])([\w-]+)(?:\.([0-9]{13})([0-9]{2}))?", re.ASCII)
_CHECK_MODULUS = 97


def handoff_code(game: Game, skew_ms: int = 0) -> str:
    """Raises `RuleError` rather than make a code that would not open."""
    game = game.but(clock=clocks.shifted(game.clock, skew_ms))
    data = GAME_FORMAT.abridged(game.but(message=None, move_notice=None, ids_issued=0))
    entries = data.pop("entries", [])
    data["rows"] = _columns(list(map(_short_row, data["rows"])))
    data["entries"] = _columns([_without_numbers(e, n) for n, e in enumerate(entries, start=1)])
    if game.entries_issued == len(entries):
        data.pop("entriesIssued", None)
    if "expected" in data:
        data["expected"] = [_without(one, "id") for one in data["expected"]]
    data["sales"] = packed_sales.packed([entry["sales"] for entry in entries])
    version = GAME_FORMAT.version
    packed = pack_if_it_fits([len(game.rows), len(entries), data], dictionary(version))
    if not (packed and within_limits(game)):
        raise RuleError(
            _(
                "This game holds more than a handoff link or a backup code can carry. Use its Edit "
                "Code on another device. To move it to another Feltcast, ask the administrator for "
                "a backup of everything."
            )
        )
    return f"H{version}{packed}"


def backup_code(handoff: str, at: int) -> str:
    return f"B{handoff[1:]}.{at:013}{at % _CHECK_MODULUS:02}"


def looks_like_a_code(pasted: str) -> bool:
    return bool(re.match(r"[HB][0-9].{30}", extract_code(pasted)))


def read_code(pasted: str, skew_ms: int = 0) -> Game:
    """Raises `CodeError`."""
    found = _CODE.fullmatch(extract_code(pasted))
    if not found:
        raise DamagedCodeError
    kind, version, packed, at, check = found.groups()
    if not 1 <= int(version) <= GAME_FORMAT.version:
        raise CodeError(
            _("This code is from a newer Feltcast, or is damaged. Update, and try again.")
        )
    if (kind == "B") != bool(at) or (at and int(at) % _CHECK_MODULUS != int(check)):
        raise DamagedCodeError
    try:
        game = _game(int(version), *unpack(packed, dictionary(int(version))))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise CodeError(_("This code does not hold a game within Feltcast’s limits.")) from None
    clock = clocks.stop(game.at(int(at)).clock) if at else clocks.shifted(game.clock, -skew_ms)
    return game.but(clock=clock)


def _short_row(row: Json) -> Json:
    usual_big = "big" in row and row["big"] == 2 * row["small"]
    return _without(row, "id", "kind", *["big"] * usual_big)


def _whole_row(row: Json) -> Json:
    if "small" not in row:
        return row | {"kind": "break"}
    return {"big": 2 * row["small"]} | row | {"kind": "level"}


def _without_numbers(entry: Json, position: int) -> Json:
    """Leaves out what follows from the entry's place in the list, and its sales."""
    usual = {"id": f"p{position}", "person": entry["id"], "number": position}
    same = (key for key in usual if entry[key] == usual[key])
    # The expected are given new ids, and no late word of a knockout can reach a copy.
    return _without(entry, "sales", "listedAs", "outMs", *same)


def _without(record: Json, *keys: str) -> Json:
    return {name: value for name, value in record.items() if name not in keys}


def _columns(records: list[Json]) -> dict[str, list[Any]]:
    """One list for each key, because similar values side by side compress better."""
    keys = dict.fromkeys(key for record in records for key in record)
    return {key: [record.get(key) for record in records] for key in keys}


def _records(columns: dict[str, list[Any]], size: int) -> list[Json]:
    if not (0 <= size <= MAX_ENTRIES and len(columns) < 50):
        raise ValueError
    return [{k: v[at] for k, v in columns.items() if v[at] is not None} for at in range(size)]


def _game(version: int, row_count: int, entry_count: int, data: Json) -> Game:
    rows = _records(data["rows"], row_count)
    entries = enumerate(_records(data["entries"], entry_count), start=1)
    data["rows"] = list(map(_whole_row, rows))
    data.setdefault("entriesIssued", entry_count)
    data["entries"] = [{"id": f"p{number}"} | entry for number, entry in entries]
    if not all(ENTRY_ID.fullmatch(entry["id"]) for entry in data["entries"]):
        raise ValueError  # before it is copied into the id of each of its sales
    if version > 1:
        _add_sales_and_ids(data)
    data = _without(data, "message", "moveNotice")
    game = Game.model_validate(GAME_FORMAT.upgraded(data, version))
    return game.but(rows=with_ids(game.rows))


def _add_sales_and_ids(data: Json) -> None:
    """Like rows, sales and expected players are given new ids."""
    sales = packed_sales.unpacked(data.pop("sales"))
    for number, (entry, own) in enumerate(zip(data["entries"], sales, strict=True), start=1):
        entry.setdefault("person", entry["id"])
        entry.setdefault("number", number)
        entry["sales"] = [sale | {"id": f"{entry['id']}s{n}"} for n, sale in enumerate(own)]
    expected = enumerate(data.get("expected", ()), start=1)
    data["expected"] = [one | {"id": f"e{n}"} for n, one in expected]
    data["idsIssued"] = len(data["expected"])

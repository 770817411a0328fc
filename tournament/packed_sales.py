"""A game's sales as short JSON, for a handoff code.

Most sales differ only in their time. So `kinds` lists each different sale once, `bought` has each
entry's sales as positions in that list, and `gaps` has the seconds from each sale to the next.
"""

from common.documents import Json
from tournament.invariants import LAST_INSTANT_MS, MAX_ENTRIES, MAX_REBUYS
from tournament.sales import Sale


def packed(sales_by_entry: list[list[Json]]) -> Json:
    kinds: dict[tuple[tuple[str, object], ...], int] = {}
    bought, gaps, last = [], list[int | None](), 0
    for sales in sales_by_entry:
        own = []
        for sale in sales:
            kind = tuple(item for item in sale.items() if item[0] not in ("id", "atMs"))
            own.append(kinds.setdefault(kind, len(kinds)))
            if "atMs" in sale:
                gaps.append(sale["atMs"] // 1000 - last)
                last = sale["atMs"] // 1000
            else:
                gaps.append(None)
        bought.append(own)
    return {"kinds": list(map(dict, kinds)), "bought": bought, "gaps": gaps}


def unpacked(data: Json) -> list[list[Json]]:
    """Each entry's sales, without their ids. Raises `ValueError` and the like."""
    kinds, gaps, last = data["kinds"], data["gaps"], 0
    if not sum(map(len, data["bought"])) == len(gaps) <= MAX_ENTRIES + 2 * MAX_REBUYS:
        raise ValueError
    for kind in kinds:  # before a forged one is copied for each of its sales
        Sale.model_validate(kind | {"id": "s1"})
    times = []
    for gap in gaps:
        last += gap or 0
        if not 0 <= last * 1000 < LAST_INSTANT_MS:
            raise ValueError
        times.append(None if gap is None else last * 1000)
    in_turn = iter(times)
    return [[kinds[at] | {"atMs": next(in_turn)} for at in own] for own in data["bought"]]

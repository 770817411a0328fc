"""From version 1 of a game, which held counts and names, to sales, people and typed prizes.

Version 1 kept no times and no means of payment, so a sale has no time and was paid in cash.
"""

import re
from collections import Counter

from common.documents import Json
from common.locales import minor_units_of
from common.names import name_key
from tournament.invariants import MAX_REBUYS
from tournament.payouts import in_round_amounts, usual_places
from tournament.settings import Settings


def record_sales(game: Json) -> Json:
    entries, settings = game["entries"], game["settings"]
    _require_within_limits(entries, settings)
    people: dict[str, str] = {}
    for entry in entries:
        name = entry["name"]
        entry["person"] = people.setdefault(name_key(name), entry["id"]) if name else entry["id"]
        entry["number"] = int(entry["id"].removeprefix("p"))
        sales = enumerate(_sales(entry, settings))  # ids that its undo points will give them too
        entry["sales"] = [sale | {"id": f"{entry['id']}s{n}"} for n, sale in sales]
        del entry["rebuys"], entry["addOns"], entry["owing"]
    typed_pool = settings["poolOverride"]
    return game | {
        **_notices(game["message"]),
        "typedPrizes": game["prizes"] if _were_typed(game) else None,
        "guaranteeWaived": typed_pool is not None and typed_pool < settings["guarantee"],
    }


def _notices(message: Json | None) -> Json:
    """Version 1 had one message, which was either the host's or a list of moves."""
    if not message:
        return {}
    if not message["ofMoves"]:
        return {"message": {key: message[key] for key in ("text", "untilMs", "spoken")}}
    button = re.search(r"^Button on seat (\d+)$", message["text"], re.MULTILINE)
    notice = {key: message[key] for key in ("movers", "untilMs")}
    return {"message": None, "moveNotice": notice | {"button": button and int(button[1])}}


def _require_within_limits(entries: list[Json], settings: Json) -> None:
    """A forged code could otherwise ask for any number of sales or places, of any size."""
    Settings.model_validate(settings)  # version 2 only added settings
    if sum(abs(entry["rebuys"]) + abs(entry["addOns"]) for entry in entries) > 2 * MAX_REBUYS:
        raise ValueError("too many rebuys and add-ons")


def _sales(entry: Json, settings: Json) -> list[Json]:
    """Paid rebuys and add-ons come before the owed ones, which keep their order."""
    buy_in: Json = settings["buyIn"]

    def price(offer: str) -> Json:
        own = {part: settings[offer][part] for part in ("prize", "fee", "chips")}
        return buy_in | {part: amount for part, amount in own.items() if amount is not None}

    def extra(purchase: str, payment: str) -> Json:
        return price(purchase) | {
            "bounty": 0,
            "jackpot": 0,
            "purchase": purchase,
            "payment": payment,
        }

    paid = Counter(rebuy=entry["rebuys"], addOn=entry["addOns"])
    owed = []
    for purchase in entry["owing"]:
        if paid[purchase] > 0:
            paid[purchase] -= 1
            owed.append(extra(purchase, "owed"))
    first = price("reEntry") if entry["reEntry"] else buy_in
    first = first | {"payment": "owed" if "entry" in entry["owing"] else "cash"}
    return [first, *(extra(purchase, "cash") for purchase in paid.elements()), *owed]


def _were_typed(game: Json) -> bool:
    """Version 1 did not say, so this asks whether it would have calculated these prizes."""
    entries, settings = game["entries"], game["settings"]
    if any(entry["deal"] is not None for entry in entries):
        return False
    if settings["lockPayouts"] and not game["prizes"]:
        return False
    rule = usual_places(len(entries), "third" if settings["rounding"] == "home" else "standard")
    places = len(settings["shares"]) or settings["paidPlaces"] or rule
    places = min(places, len(entries) or places)
    units = minor_units_of(settings["currency"])
    prizes = in_round_amounts(_pool(game), places, settings["rounding"], units, settings["shares"])
    return list(prizes) != list(game["prizes"])


def _pool(game: Json) -> int:
    settings = game["settings"]
    if settings["poolOverride"] is not None:
        return int(settings["poolOverride"])
    collected = sum(sale["prize"] for entry in game["entries"] for sale in entry["sales"])
    shares = (collected * round(one["percent"] * 100) // 10_000 for one in settings["deductions"])
    deducted = sum(shares) + sum(one["amount"] for one in settings["deductions"])
    return int(max(settings["guarantee"], collected - deducted))

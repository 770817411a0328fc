"""The players that a screen is told of: only those its layout could draw."""

from collections import Counter
from dataclasses import dataclass

from app.screens.messages import Person, Roster
from common.words import ordinal
from layouts import Json, of_kind
from tournament import Entry, Game

_MOST_LISTED = 100
_MOST_SEATS_LISTED = 500
_FINAL_TABLE = 12  # so few that a seat map names them all, wherever they sit


@dataclass(frozen=True)
class Needs:
    lists: bool
    tables: frozenset[int | None]  # None means the fullest table
    seats: bool


EVERYTHING = Needs(True, frozenset([None, *range(1, 51)]), True)


def needs_of(layout: Json) -> Needs:
    cells = [cell for _, cell in of_kind(layout, "Cell")]
    tables = frozenset(cell.get("table") for cell in cells if cell.get("seats"))
    lists, seats = (any(cell.get(key) for cell in cells) for key in ("players", "seatList"))
    return Needs(lists, tables, seats)


def roster(game: Game, needs: Needs) -> Roster:
    """The players still in, sorted by name, and then those who are out, by place."""
    places = game.places
    playing = [entry for entry in game.entries if entry.id not in places]
    counts = Counter(entry.table for entry in playing if entry.table)
    fullest = min(counts, key=lambda table: (-counts[table], table), default=1)

    wanted: dict[str, Entry] = {}
    if needs.tables:
        tables = {table or fullest for table in needs.tables}
        drawn = [e for e in playing if e.table in tables or len(playing) <= _FINAL_TABLE]
        unseated = sorted((entry for entry in playing if not entry.table), key=_by_name)
        wanted |= {entry.id: entry for entry in drawn + unseated[:_MOST_LISTED]}
    if needs.seats:
        seated = sorted((entry for entry in playing if entry.seat), key=_by_name)
        wanted |= {entry.id: entry for entry in seated[:_MOST_SEATS_LISTED]}
    if needs.lists:
        people = game.current_entries.values()  # so that a re-entered player is listed once
        placed = sorted((e for e in people if e.id in places), key=lambda e: places[e.id])
        listed = sorted(playing, key=_by_name)[:_MOST_LISTED] + placed[:_MOST_LISTED]
        wanted |= {entry.id: entry for entry in listed}

    ordered = sorted(wanted.values(), key=lambda entry: (places.get(entry.id, 0), _by_name(entry)))
    return {
        "type": "roster",
        "seats": game.seats,
        "fullest": fullest,
        "players": [_person(game, entry, places.get(entry.id)) for entry in ordered],
    }


def _by_name(entry: Entry) -> tuple[bool, str]:
    """Unnamed entries come last, and a sort leaves them in their order."""
    return entry.name is None, (entry.name or "").casefold()


def _person(game: Game, entry: Entry, place: int | None) -> Person:
    person: Person = {"name": game.label_of(entry)}
    if entry.photo:
        person["photo"] = entry.photo
    if place:
        person["place"] = ordinal(place)
    elif entry.table and entry.seat:
        person["table"], person["seat"] = entry.table, entry.seat
    return person

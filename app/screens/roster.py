"""The players that a screen is told of: only those its layout could draw."""

from collections import Counter
from dataclasses import dataclass

from app.scoring.seasons import Table
from app.screens.messages import Counts, Leader, Person, Roster
from app.screens.standings import standings
from elements import formats, read_faces
from languages import ordinal
from layouts import Json, of_kind
from layouts.schema import FACES, MAX_LEADERS, MAX_STANDINGS, USUAL_STANDINGS
from tournament import Entry, Game, Moment

_MOST_LISTED = 100
_MOST_SEATS_LISTED = 500
_FINAL_TABLE = 12  # so few that a seat map names them all, wherever they sit


@dataclass(frozen=True)
class Needs:
    lists: bool
    tables: frozenset[int | None]  # None means the fullest table
    seats: bool
    leaders: bool
    faces: frozenset[str]
    standings: int  # rows


EVERYTHING = Needs(
    True, frozenset([None, *range(1, 51)]), True, True, frozenset(FACES), MAX_STANDINGS
)


def needs_of(layout: Json) -> Needs:
    cells = [cell for _, cell in of_kind(layout, "Cell")]
    tables = frozenset(cell.get("table") for cell in cells if cell.get("seats"))
    keys = ("players", "seatList", "leaders")
    lists, seats, leaders = (any(cell.get(key) for cell in cells) for key in keys)
    faces = frozenset(cell["face"] for cell in cells if "face" in cell)
    rows = (cell.get("standingsRows", USUAL_STANDINGS) for cell in cells if cell.get("standings"))
    return Needs(lists, tables, seats, leaders, faces, int(max(rows, default=0)))


def roster(game: Game, needs: Needs, table: Table | None = None) -> Roster:
    """The players still in, sorted by name, and then those who are out, by place."""
    places = game.places
    playing = [entry for entry in game.entries if entry.id not in places]
    counts = Counter(entry.table for entry in playing if entry.table)
    fullest = min(counts, key=lambda table: (-counts[table], table), default=1)

    wanted: set[str] = set()
    if needs.tables:
        tables = {table or fullest for table in needs.tables}
        drawn = [e for e in playing if e.table in tables or len(playing) <= _FINAL_TABLE]
        unseated = sorted((entry for entry in playing if not entry.table), key=_by_name)
        wanted |= {entry.id for entry in drawn + unseated[:_MOST_LISTED]}
    if needs.seats:
        seated = sorted((entry for entry in playing if entry.seat), key=_by_name)
        wanted |= {entry.id for entry in seated[:_MOST_SEATS_LISTED]}
    if needs.lists:
        people = game.current_entries.values()  # so that a re-entered player is listed once
        placed = sorted((e for e in people if e.id in places), key=lambda e: places[e.id])
        listed = sorted(playing, key=_by_name)[:_MOST_LISTED] + placed[:_MOST_LISTED]
        wanted |= {entry.id for entry in listed}

    told = (entry for entry in game.entries if entry.id in wanted)
    ordered = sorted(told, key=lambda entry: (places.get(entry.id, 0), _by_name(entry)))
    message: Roster = {
        "type": "roster",
        "seats": game.seats,
        "fullest": fullest,
        "players": [_person(game, entry, places.get(entry.id)) for entry in ordered],
    }
    if needs.leaders and game.leaders and not game.over:
        message["counts"] = _counts(game)
    if needs.faces:
        message["faces"] = read_faces(Moment.of(game), needs.faces)
    if table and needs.standings:
        message["standings"] = standings(table, needs.standings, game.settings.locale)
    return message


def _counts(game: Game) -> Counts:
    def leader(entry: Entry) -> Leader:
        chips, at = entry.chips or 0, entry.counted_ms or 0
        written = formats.amount(chips, game.settings.locale)
        return {**_person(game, entry, None), "chips": chips, "written": written, "countedMs": at}

    return {"leaders": list(map(leader, game.leaders[:MAX_LEADERS])), "counted": len(game.leaders)}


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

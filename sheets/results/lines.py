"""The entries that one line of a sheet gives. Any cell that cannot be read raises `CellError`."""

import re
from functools import cached_property
from statistics import median_low

from sheets.grid.model import Grid, Line
from sheets.reading.importer import Guess
from sheets.reading.values import CellError
from sheets.reading.words import is_total, is_word
from sheets.results import cells
from sheets.results.asking import Asker
from sheets.results.columns import NAMES, ONE_NIGHT, ONE_PLACE, place_headed
from sheets.results.dates import Calendar, has_date
from sheets.results.model import Entry, Occasion, Setting
from tournament.invariants import MAX_ENTRIES

_OF_A_NIGHT = {"date", "night", "night_id", "out_by", "field", "buy_in"}
_TOTALS_OR_NIGHT = "Are these the totals so far, or the results of one night?"
_PLACES_OR_POINTS = "Do the nights’ columns hold places or points?"
_CARRIED = ("date", "night", "venue", "night_id")
_BETWEEN_NAMES = re.compile(r"\s*[/&]\s*")
_MORE_THAN_A_NAME = re.compile(r"[/&+$€£¥]|\(\d")


class LineReader:
    """Give it the lines in order, since a line with no date belongs to the night above it."""

    def __init__(self, grid: Grid, guess: Guess, setting: Setting, asker: Asker) -> None:
        self._setting, self._asker = setting, asker
        self._body = grid[guess.heading + 1 :]
        self._headings = grid[guess.heading] if 0 <= guess.heading < len(grid) else Line(0, [])
        self._columns = {role: at for at, role in sorted(guess.roles.items(), reverse=True)}
        self._nights = sorted(at for at, role in guess.roles.items() if role == ONE_NIGHT)
        self._places: dict[int, int] = {}  # by column, where a row is a night
        place = 0
        for at in sorted(at for at, role in guess.roles.items() if role == ONE_PLACE):
            place = self._places[at] = place_headed(self._headings.cell(at)) or place + 1
        dates = [self._cell(one, "date") or one.text for one in grid if self._may_be_dated(one)]
        dates += map(self._headings.cell, self._nights)
        self._calendar = Calendar(dates, setting.zone, asker)
        self._above = dict.fromkeys(_CARRIED, "")
        self._place_above: int | None = None

    @property
    def is_usable(self) -> bool:
        roles = self._columns.keys()
        return bool(self._places or (roles & {*NAMES} and roles & {"place", "points", ONE_NIGHT}))

    def name_in(self, line: Line) -> str:
        first, last = self._cell(line, "first"), self._cell(line, "last")
        return self._cell(line, "name") or f"{first} {last}".strip()

    def has_a_place(self, line: Line) -> bool:
        return cells.is_place(self._cell(line, "place")) or any(map(line.cell, self._places))

    def take_title(self, line: Line) -> bool:
        """Whether it gives the date of the lines below it."""
        if is_dated := len(line.filled) == 1 and not self._nights and has_date(line.text):
            self._above = dict.fromkeys(_CARRIED, "") | {"date": line.text}
        return is_dated

    def entries(self, at: int, line: Line) -> list[Entry]:
        if self._places:
            return self._whole_night(at, line)
        name, id_ = cells.name(self.name_in(line)), cells.words(self._cell(line, "player_id"))
        if self._nights:
            return self._across(at, line, name, id_)
        points = self._cell(line, "points")
        if self._holds_totals:
            total, played = cells.points(points, self._asker), self._count(line, "played")
            carried = Entry(
                at, None, name, points=total, played=played, doubt=self._doubt(line, None)
            )
            return [] if total is None else [carried]
        entry = Entry(at, self._occasion(line), name, id_, cells.place(self._cell(line, "place")))
        entry.points = None if entry.place else cells.points(points, self._asker)
        self._add_figures(entry, line)
        entry.doubt = self._doubt(line, entry.place)
        self._place_above = entry.place
        return [entry]

    def _doubt(self, line: Line, place: int | None) -> str:
        if self._headings.cells and len(line.cells) > max(
            self._usual_width, len(self._headings.cells)
        ):
            return "It has more cells than there are headings. Is there a comma in one of them?"
        above = self._place_above
        if self._has_dates and not self._cell(line, "date") and place and above and place < above:
            return "It has no date, and was given that of the line above. Is that right?"
        return ""

    @cached_property
    def _usual_width(self) -> int:
        return median_low(len(one.cells) for one in self._body or [self._headings])

    def _may_be_dated(self, line: Line) -> bool:
        return bool(self._cell(line, "date")) or len(line.filled) == 1

    def _cell(self, line: Line, role: str) -> str:
        return line.cell(self._columns[role]) if role in self._columns else ""

    def _count(self, line: Line, role: str) -> int:
        return cells.count(self._cell(line, role))

    def _money(self, line: Line, role: str) -> int:
        return cells.money(self._cell(line, role), self._setting.minor_units, self._asker)

    @cached_property
    def _holds_totals(self) -> bool:
        roles = self._columns.keys()
        if "points" not in roles or roles & _OF_A_NIGHT:
            return False
        if "played" in roles or is_total(self._headings.cell(self._columns["points"])):
            return True
        options = {"totals": "Totals so far", "night": "One night"}
        return self._asker.ask("kind", _TOTALS_OR_NIGHT, **options) != "night"

    def _occasion(self, line: Line) -> Occasion:
        own = {role: self._cell(line, role) for role in _CARRIED}
        is_another = own["date"] not in ("", self._above["date"]) or (
            own["night"] not in ("", self._above["night"]) and "date" not in self._columns
        )
        if is_another:  # only the date of a title still holds
            self._above = dict.fromkeys(_CARRIED, "") | {"date": self._above["date"]}
        self._above |= {role: text for role, text in own.items() if text}
        written, name, venue, id_ = (cells.words(self._above[role]) for role in _CARRIED)
        if written or has_date(name):
            return Occasion(self._calendar.read(written or name), name, venue, id_)
        if self._has_dates:
            raise CellError("It has no date, and nor has any line above it.")
        order = self._undated_games
        return Occasion(self._calendar.undated(order.get(name, 0), len(order)), name, venue, id_)

    @cached_property
    def _has_dates(self) -> bool:
        return any(has_date(self._cell(one, "date")) for one in self._body)

    @cached_property
    def _undated_games(self) -> dict[str, int]:
        named = (
            self._cell(one, "night") for one in self._body if one.cells != self._headings.cells
        )
        return {name: at for at, name in enumerate(dict.fromkeys(filter(None, named)))}

    def _add_figures(self, entry: Entry, line: Line) -> None:
        """With no price of its own, a rebuy or an add-on costs as much as the buy-in."""
        if "knockouts" in self._columns:
            entry.knockouts = self._count(line, "knockouts")
        entry.is_first = is_word(self._cell(line, "entry").replace("-", " "), "buy_in")
        entry.out_by = self._cell(line, "out_by")
        entry.prize, entry.bounties = self._money(line, "prize"), self._money(line, "bounties")
        entry.field = cells.count(self._cell(line, "field"), MAX_ENTRIES)
        buy_in, cost = self._money(line, "buy_in"), self._money(line, "cost")
        rebuys, add_ons = self._count(line, "rebuys"), self._count(line, "add_ons")
        rebuy, add_on = (
            self._money(line, role) if self._cell(line, role) else buy_in
            for role in ("rebuy_price", "add_on_price")
        )
        has_cost = bool(self._cell(line, "cost"))
        entry.spent = cost if has_cost else buy_in + rebuys * rebuy + add_ons * add_on
        if self._cell(line, "buy_in"):
            entry.buy_in = buy_in
        elif has_cost and not rebuys and not add_ons:
            entry.buy_in = cost

    def _whole_night(self, at: int, line: Line) -> list[Entry]:
        """A column for each place. Two rows of one date are two games."""
        written = [
            (place, line.cell(column))
            for column, place in self._places.items()
            if not cells.is_blank(line.cell(column))
        ]
        taken = {place for place, _ in written}
        entries = [
            Entry(at, None, cells.name(name), place=place)
            for place, text in written
            for name in _sharing(place, text, taken)
        ]
        if entries:
            self._place_above = MAX_ENTRIES  # so that a row with no date is asked about
            occasion = self._occasion(line)._replace(id=str(at))
            doubt = self._doubt(line, 1) or _doubt_of_names([one.name for one in entries])
            for entry in entries:
                entry.occasion, entry.doubt = occasion, doubt
                self._add_figures(entry, line)
        return entries

    def _across(self, at: int, line: Line, name: str, id_: str) -> list[Entry]:
        """A column for each night. A blank or a 0 is a night that was not played."""
        entries = []
        for column in self._nights:
            text = line.cell(column)
            place = cells.place(text) if self._hold_places else None
            points = None if self._hold_places else cells.points(text, self._asker)
            if place or points:
                entries.append(Entry(at, self._night_in(column), name, id_, place, points))
        return entries

    @cached_property
    def _hold_places(self) -> bool:
        """Points such as n - r + 1 look just like places, so only a sure sign saves asking."""
        players = [one for one in self._body if not is_total(self.name_in(one))]
        written = {one.cell(at) for one in players for at in self._nights} - {"0"}
        figures = [text for text in written if not cells.is_blank(text)]
        if any(map(cells.is_ordinal, figures)):
            return True
        if sum(map(cells.is_place, figures)) * 2 < len(figures):
            return False
        answer = self._asker.ask("cells", _PLACES_OR_POINTS, places="Places", points="Points")
        return answer == "places"

    @cached_property
    def _undated_columns(self) -> dict[int, int]:
        undated = (at for at in self._nights if not has_date(self._headings.cell(at)))
        return {column: order for order, column in enumerate(undated)}

    def _night_in(self, column: int) -> Occasion:
        heading, undated = self._headings.cell(column), self._undated_columns
        if column not in undated:
            return Occasion(self._calendar.read(heading), id=str(column))
        date = self._calendar.undated(undated[column], len(undated))
        return Occasion(date, "" if heading.isdigit() else cells.words(heading), id=str(column))


def _sharing(place: int, text: str, taken: set[int]) -> list[str]:
    """A cell such as "Ana / Bo" is a tie, if it leaves the next place empty."""
    names = _BETWEEN_NAMES.split(text)
    is_a_tie = all(names) and taken.isdisjoint(range(place + 1, place + len(names)))
    return names if is_a_tie else [text]


def _doubt_of_names(names: list[str]) -> str:
    """A night's only cell may be a remark, such as "Cancelled"."""
    odd = names if len(names) == 1 else filter(_MORE_THAN_A_NAME.search, names)
    return next((f"“{name}” was read as one player’s name. Is it?" for name in odd if name), "")

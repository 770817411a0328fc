"""Commands about tables and seats."""

from abc import abstractmethod
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from common.values import Flag, Id, RuleError, Whole
from common.words import counted
from languages import _, speaking
from tournament import seating, tables
from tournament.commands.base import Command, Seed, require_open
from tournament.commands.players import find
from tournament.game import Game
from tournament.invariants import MAX_ENTRIES, MAX_TABLES
from tournament.move_notice import announced

_Table = Annotated[Whole, Field(ge=1, le=MAX_TABLES)]
_Seat = Annotated[Whole, Field(ge=1, le=12)]


def _new_draw(game: Game) -> str:
    with speaking(game.settings.language):
        return _("There is a new seat draw.")


class DrawSeats(Command):
    """Seat everyone still in at random. A locked player stays."""

    type: Literal["draw_seats"] = "draw_seats"
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        if not game.entries:
            raise RuleError("Nobody has bought in yet.")
        drawn = seating.draw(game, self.seed)
        if game.move_notice:
            drawn = drawn.but(move_notice=game.move_notice.but(button=None, speech=None))
        return announced(game, drawn, now, speech=_new_draw(game))

    def describe(self, before: Game, after: Game) -> str:
        return "Seats drawn"


class _MovesPlayers(Command):
    """A command whose moves are announced on the screens, once the game has started."""

    moves: tuple[tables.Move, ...] | None = Field(
        default=None,
        max_length=MAX_ENTRIES,
        description="The moves that the host agreed to. Any others are refused.",
    )

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        after = self.move(game)
        if self.moves is not None:
            tables.require_as_agreed(self.moves, game, after)
        return announced(game, after, now, self.drawn_button(after))

    @abstractmethod
    def move(self, game: Game) -> Game: ...

    def drawn_button(self, game: Game) -> int | None:
        return None

    def describe(self, before: Game, after: Game) -> str:
        moved = tables.moves(before, after)
        return "; ".join(f"{m.name} to table {m.table}, seat {m.seat}" for m in moved)


class MovePlayer(_MovesPlayers):
    """Move a player to a seat. Whoever is in it takes theirs."""

    type: Literal["move_player"] = "move_player"
    player: Id
    table: _Table
    seat: _Seat

    def move(self, game: Game) -> Game:
        floor, entry = seating.require_drawn(game), find(game, self.player)
        if not (entry.table and entry.seat):
            raise RuleError(f"{entry.label} is out.")
        if self.table not in floor.tables or self.seat not in floor.usable(self.table):
            raise RuleError(f"Table {self.table} has no seat {self.seat} in use.")
        other = floor.tables[self.table].get(self.seat)
        if other and other.locked and other.id != entry.id:
            raise RuleError(f"{other.label} is locked to that seat.")
        lifted = floor.lift(entry)
        if other:
            floor.seat(floor.lift(other), entry.table, entry.seat)
        floor.seat(lifted, self.table, self.seat)
        return floor.game()


class BalanceTables(_MovesPlayers):
    """Move the fullest table's next big blind to the worst seat at the shortest."""

    type: Literal["balance_tables"] = "balance_tables"
    button: _Seat = Field(description="The button's seat at the table that loses a player.")
    to_button: _Seat = Field(description="The button's seat at the table that gains a player.")
    table: _Table | None = Field(default=None, description="The table that `button` is at.")
    to_table: _Table | None = Field(default=None, description="The table that `toButton` is at.")

    def move(self, game: Game) -> Game:
        floor = seating.require_drawn(game)
        table, to = tables.to_balance(floor, self.table, self.to_table)
        return tables.balance(floor, table, self.button, to, self.to_button)


class BreakTable(_MovesPlayers):
    """Draw a table's players among the other tables' free seats."""

    type: Literal["break_table"] = "break_table"
    table: _Table
    also: tuple[_Table, ...] = Field(
        default=(), max_length=MAX_TABLES, description="Further tables to break in the same draw."
    )
    seed: Seed

    def move(self, game: Game) -> Game:
        floor = seating.require_drawn(game)
        tables.break_tables(floor, (self.table, *self.also), Random(self.seed))
        return floor.game()

    def describe(self, before: Game, after: Game) -> str:
        return f"{len(self.also) + 1} tables broken" if self.also else f"Table {self.table} broken"


class FinalTable(_MovesPlayers):
    """Draw everyone at one table, and draw the button."""

    type: Literal["final_table"] = "final_table"
    again: Flag = Field(
        default=True, description="If false, it is refused once everyone is at one table."
    )
    seed: Seed

    def move(self, game: Game) -> Game:
        if not game.entries:
            raise RuleError("Nobody has bought in yet.")
        if not self.again and len(seating.SeatingPlan(game).tables) == 1:
            raise RuleError("Everyone is at the final table already.")
        return tables.redraw_final(game, Random(self.seed))

    def drawn_button(self, game: Game) -> int | None:
        return Random(self.seed + 1).choice(game.still_in).seat

    def describe(self, before: Game, after: Game) -> str:
        return f"Final table drawn. Button on seat {self.drawn_button(after)}"


class OpenTables(Command):
    """Have `count` tables open, even before the first buy-in. Each entry then gets a seat."""

    type: Literal["open_tables"] = "open_tables"
    count: Annotated[Whole, Field(ge=0, le=MAX_TABLES)]
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        require_open(game)
        seated = seating.seat_newcomers(seating.with_tables(game, self.count), self.seed)
        return announced(game, seated, now, speech=_new_draw(game))

    def describe(self, before: Game, after: Game) -> str:
        return f"{counted(after.tables if self.count else 0, 'table', 'tables')} open"


class AddTable(Command):
    """Open another table. Nothing is proposed for breaking until the next knockout."""

    type: Literal["add_table"] = "add_table"

    def run(self, game: Game, now: int) -> Game:
        floor = seating.require_drawn(game) if game.entries else seating.SeatingPlan(game)
        table = next(floor.new_tables())
        if table > MAX_TABLES:
            raise RuleError(f"A game has at most {MAX_TABLES:,} tables.")
        early = game.opened_early and not game.clock.started
        return game.but(added_tables=(*game.added_tables, table), opened_early=early)

    def describe(self, before: Game, after: Game) -> str:
        return f"Table {after.added_tables[-1]} added"


class BlockSeat(Command):
    """Keep an empty seat out of use, or give it back."""

    type: Literal["block_seat"] = "block_seat"
    table: _Table
    seat: _Seat
    blocked: Flag = True

    def run(self, game: Game, now: int) -> Game:
        floor, spot = seating.SeatingPlan(game), (self.table, self.seat)
        if not self.blocked:
            return game.but(blocked=tuple(other for other in game.blocked if other != spot))
        if self.table not in floor.tables or self.seat not in floor.free(self.table):
            raise RuleError("Only an empty seat at a table in use can be blocked.")
        if len(floor.usable(self.table)) <= 2:
            raise RuleError("A table needs two seats.")
        return game.but(blocked=(*game.blocked, spot))

    def describe(self, before: Game, after: Game) -> str:
        return f"Table {self.table}, seat {self.seat} {'blocked' if self.blocked else 'opened'}"


class LockPlayer(Command):
    """Keep a player in their seat through draws and balancing, or let them go."""

    type: Literal["lock_player"] = "lock_player"
    player: Id
    locked: Flag = True

    def run(self, game: Game, now: int) -> Game:
        return game.with_entry(find(game, self.player).but(locked=self.locked))

    def describe(self, before: Game, after: Game) -> str:
        return f"{find(after, self.player).label} {'locked' if self.locked else 'unlocked'}"

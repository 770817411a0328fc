"""The game: structure, clock, players, seats and money, as frozen values.

Nothing here reads the time, a file or a database. `apply` is the only way a game changes.
"""

from tournament import deals
from tournament.chips import Chip
from tournament.classic import Classic, Scheme
from tournament.club import NO_CLUB, Club, ClubDetails
from tournament.commands import AnyCommand, apply, new_game
from tournament.commands.base import At, Command
from tournament.commands.configure import Configure
from tournament.commands.counts import SetEntries
from tournament.commands.endgame import Stacks
from tournament.commands.entries import Expect, Register
from tournament.commands.timing import Pause, Start
from tournament.commands.whole_game import Restart, UseLayout
from tournament.entry import Entry, Expected
from tournament.game import Game, TypedAmounts
from tournament.generator import Plan, change_of_pace, generate, next_level
from tournament.handoff import backup_code, handoff_code, looks_like_a_code, read_code
from tournament.moment import Moment, Scope
from tournament.money import Result, Summary, results, summary, winnings
from tournament.move_notice import shown_moves
from tournament.next_night import next_date, next_name
from tournament.payouts import HOME_GAME_PLAYERS, usual_places
from tournament.preset import Preset
from tournament.sales import Sale
from tournament.settings import Day, PlacesRule, Purchase, Reward, Settings, Timer
from tournament.structure import Break, Level, Row, Rows, require_big_blinds
from tournament.tables import Move, Proposal, moves, proposal
from tournament.undo import UndoPoint, undo, undo_point
from tournament.versions import GAME_FORMAT, PRESET_FORMAT, UNDO_POINT_FORMAT

__all__ = [
    "GAME_FORMAT",
    "HOME_GAME_PLAYERS",
    "NO_CLUB",
    "PRESET_FORMAT",
    "UNDO_POINT_FORMAT",
    "AnyCommand",
    "At",
    "Break",
    "Chip",
    "Classic",
    "Club",
    "ClubDetails",
    "Command",
    "Configure",
    "Day",
    "Entry",
    "Expect",
    "Expected",
    "Game",
    "Level",
    "Moment",
    "Move",
    "Pause",
    "PlacesRule",
    "Plan",
    "Preset",
    "Proposal",
    "Purchase",
    "Register",
    "Restart",
    "Result",
    "Reward",
    "Row",
    "Rows",
    "Sale",
    "Scheme",
    "Scope",
    "SetEntries",
    "Settings",
    "Stacks",
    "Start",
    "Summary",
    "Timer",
    "TypedAmounts",
    "UndoPoint",
    "UseLayout",
    "apply",
    "backup_code",
    "change_of_pace",
    "deals",
    "generate",
    "handoff_code",
    "looks_like_a_code",
    "moves",
    "new_game",
    "next_date",
    "next_level",
    "next_name",
    "proposal",
    "read_code",
    "require_big_blinds",
    "results",
    "shown_moves",
    "summary",
    "undo",
    "undo_point",
    "usual_places",
    "winnings",
]

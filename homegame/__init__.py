"""The date poll and the cash game, as frozen values.

Nothing here reads the time, a file or a database.
"""

from homegame.calendar import calendar_file
from homegame.cash import CashChip, CashChips, CashGame, ChipCount, LineKind, kinds_of_lines
from homegame.cash_commands import AnyCashCommand, CashCommand, SeatPlayers, apply
from homegame.handoff import handoff_code, read_code
from homegame.poll import Invitation, Poll, Tally, Vote, Votes, best_day, coming, tallies
from homegame.poll_commands import AnyPollCommand, GiveAnswer, RemoveAnswer
from homegame.settling import Payment, settle
from homegame.spreadsheet import ledger_table
from homegame.standings import Standing, payments, standings
from homegame.versions import CASH_FORMAT, POLL_FORMAT

__all__ = [
    "CASH_FORMAT",
    "POLL_FORMAT",
    "AnyCashCommand",
    "AnyPollCommand",
    "CashChip",
    "CashChips",
    "CashCommand",
    "CashGame",
    "ChipCount",
    "GiveAnswer",
    "Invitation",
    "LineKind",
    "Payment",
    "Poll",
    "RemoveAnswer",
    "SeatPlayers",
    "Standing",
    "Tally",
    "Vote",
    "Votes",
    "apply",
    "best_day",
    "calendar_file",
    "coming",
    "handoff_code",
    "kinds_of_lines",
    "ledger_table",
    "payments",
    "read_code",
    "settle",
    "standings",
    "tallies",
]

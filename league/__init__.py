"""Points and standings, as pure values. Nothing here reads the time, a file or a database."""

from league.formula import Figures, FormulaError, NoPointsError, parse
from league.nights import OUTCOME_FORMAT, Night, Outcome, Result, combined, outcome_of
from league.points import Member, Score, ScoredNight
from league.rules import (
    MOST_NIGHTS,
    READY_FORMULAS,
    RULES_FORMAT,
    FormulaText,
    Points,
    Rules,
    freeroll_warning,
    require_workable,
    with_fund,
)
from league.standings import Adjustment, Record, Season, Standing

__all__ = [
    "MOST_NIGHTS",
    "OUTCOME_FORMAT",
    "READY_FORMULAS",
    "RULES_FORMAT",
    "Adjustment",
    "Figures",
    "FormulaError",
    "FormulaText",
    "Member",
    "Night",
    "NoPointsError",
    "Outcome",
    "Points",
    "Record",
    "Result",
    "Rules",
    "Score",
    "ScoredNight",
    "Season",
    "Standing",
    "combined",
    "freeroll_warning",
    "outcome_of",
    "parse",
    "require_workable",
    "with_fund",
]

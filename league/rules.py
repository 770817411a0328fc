"""How a season is scored."""

from itertools import product
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from common.documents import Format
from common.names import name_key
from common.values import Frozen, Line, Name, Number, RuleError, Whole
from languages import N_, ordinal
from league.formula import LONGEST_FORMULA, MOST_POINTS, Figures, NoPointsError, parse
from tournament import Configure, Game, Settings, apply
from tournament.settings import MAX_DEDUCTIONS, Deduction

MOST_NIGHTS = 5000

TieBreak = Literal["wins", "bestPlace", "played", "knockouts", "lastNight"]
Points = Annotated[Number, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
FormulaText = Annotated[str, Field(max_length=LONGEST_FORMULA)]
_Count = Annotated[Whole, Field(ge=1, le=MOST_NIGHTS)]
_Percent = Annotated[Number, Field(ge=0, le=100)]


class Rules(Frozen):
    formula: FormulaText = "n - r + 1"
    best_of: _Count | None = Field(default=None, description="Count only a member's best nights.")
    total: Literal["sum", "average"] = "sum"
    knockout_points: Points = 0
    attendance_points: Points = 0
    minimum_games: _Count | None = Field(
        default=None, description="Those who have played fewer rank below those who have not."
    )
    tie_breaks: Annotated[tuple[TieBreak, ...], Field(max_length=5)] = ()
    qualifying: _Count | None = Field(default=None, description="How many are above the line.")
    qualifying_for: Line = Field(default="", description="Such as “the final”.")
    planned_nights: _Count | None = None
    fund_name: Name = Field(
        default="Season fund", description="A game's deduction of this name goes to the fund."
    )
    fund_percent: _Percent = Field(
        default=0, description="The deduction that the season's new games start with."
    )
    fund_fee_percent: _Percent = Field(default=0, description="The fund's share of the fees.")
    notes: Annotated[str, Field(max_length=4000, pattern=r"^[^\x00]*$")] = Field(
        default="", description="Any other rules, for the league's page."
    )


RULES_FORMAT = Format("season", Rules)


def with_fund(game: Game, rules: Rules) -> Game:
    """A new game of the season, with the fund's deduction unless it has one of that name."""
    deductions = game.settings.deductions
    if not rules.fund_percent or name_key(rules.fund_name) in [
        name_key(d.name) for d in deductions
    ]:
        return game
    fund = Deduction(name=rules.fund_name, percent=rules.fund_percent)
    if len(deductions) == MAX_DEDUCTIONS:
        raise RuleError(f"A game has at most {MAX_DEDUCTIONS} deductions, and the fund needs one.")
    return apply(game, Configure(settings=Settings(deductions=(*deductions, fund))), 0)


class ReadyFormula(NamedTuple):
    name: str
    about: str
    formula: str


READY_FORMULAS = (
    ReadyFormula(N_("One for each player beaten"), N_("And one for yourself."), "n - r + 1"),
    ReadyFormula(
        N_("Dr Neau’s"),
        N_("Favours the top places, and costs points for each rebuy."),
        "sqrt(n * b * b / e) / (r + 1)",
    ),
    ReadyFormula(
        N_("PokerStars’ leader board"),
        N_("Only the top 15% score, and a larger buy-in is worth more."),
        "if(r <= max(1, 0.15 * n), 10 * sqrt(n / r) * (1 + log10(b + 0.25)), 0)",
    ),
    ReadyFormula(
        N_("The Tournament Director’s"),
        N_("Each doubling of the players outlasted is worth the same."),
        "ln((n + 1) / r)",
    ),
    ReadyFormula(
        N_("GameNight’s"),
        N_("From 20 to nearly 100. GameNight averages it, over three games or more."),
        "(n - r) / n * 80 + 20",
    ),
    ReadyFormula(
        N_("A pub league’s"),
        N_("Eight prizes, plus the field’s size down to 16th. The rest get 10."),
        "if(r <= 16, places(125, 100, 75, 50, 40, 30, 20, 10) + n, 10)",
    ),
)


def require_workable(text: str) -> None:
    """Refuse a formula that cannot be read, or that fails on an ordinary night.

    Raises `FormulaError` or `RuleError`.
    """
    formula = parse(text)
    for place, spent, knockouts in product(range(1, 46), (10, 20), (0, 1)):
        try:
            formula.points(Figures(n=45, r=place, b=10, e=spent, k=knockouts))
        except NoPointsError as fault:
            who = f"{ordinal(place)} of 45"
            who += f", with k = {knockouts}" if "k" in formula.variables else ""
            who += f", with b = 10 and e = {spent}" if "e" in formula.variables else ""
            raise RuleError(f"The formula {fault} for {who}.") from None


def freeroll_warning(text: str) -> str | None:
    try:
        for place in range(1, 46):
            parse(text).points(Figures(n=45, r=place, b=0, e=0, k=0))
    except NoPointsError as fault:
        return f"In a freeroll this formula {fault}, so such a night would be left unscored."
    return None

"""Cash games: the banker's pages and commands, the table's link, handing over, and Cash-Up."""

from functools import partial
from typing import Annotated

from flask import Blueprint, Response, request, url_for
from pydantic import Field, StringConstraints

from app.accounts.models import User
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.projection import Projection
from app.db.store import Undo
from app.homegames import cash, chip_sets, handover
from app.homegames import service as homegames
from app.homegames.cash import CashView, game_of, view_of
from app.homegames.chip_sets import SavedChips
from app.homegames.new_cash_game import NewCashGame, open_table
from app.http import keeping
from app.http.access import acting, maker, signed_in
from app.http.attachments import MEDIA_TYPES, CsvForm, attachment, csv_attachment
from app.http.bodies import PageBoot, file_view, json_view
from app.http.links import SharedLink, is_mine, link_to, linked
from app.http.locality import currencies, local_settings
from app.http.sessions import current_user
from app.http.shapes import Code
from app.http.shell import render_shell
from common.values import MAX_AMOUNT, Frozen, RuleError, Whole
from homegame.cash_commands import AnyCashCommand
from homegame.settling import Payment, settle
from homegame.spreadsheet import ledger_table, ledger_workbook
from languages import N_, _, pgettext
from sheets.writing import to_xlsx

blueprint = Blueprint("cash_games", __name__)

_CASH = homegames.Kind.CASH
_MOST_BALANCES = 1000
_NO_VISITORS = N_("Here a banker needs an account. Sign in, then open the link.")


class CashSummary(Projection):
    id: int
    public_code: str
    name: str
    players: int
    over: bool
    handed_over: bool
    money_in: int
    currency: str
    locale: str
    minor_units: int
    changed_ms: int


class CashList(Frozen):
    games: list[CashSummary]


class CashUpBoot(PageBoot):
    chip_sets: list[SavedChips]


class CashGamesBoot(CashList, CashUpBoot):
    currency: str
    currencies: dict[str, str]
    locale: str


class BankerBoot(CashUpBoot):
    account: bool


class CashBoot(PageBoot):
    game: CashView
    link: SharedLink
    banker: BankerBoot | None


class TableHandoff(SharedLink):
    code: str


class Balances(Frozen):
    balances: Annotated[
        dict[
            Annotated[str, StringConstraints(min_length=1, max_length=120)],
            Annotated[Whole, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)],
        ],
        Field(max_length=_MOST_BALANCES, description="What each player has won, in minor units."),
    ]


class Settlement(Frozen):
    payments: list[Payment]


@blueprint.get("/cash")
def index() -> str:
    user, local = signed_in(), local_settings()
    boot = CashGamesBoot(
        games=_listing(user).games,
        chip_sets=chip_sets.available_to(user),
        currency=local.currency,
        currencies=currencies(),
        locale=local.locale,
    )
    return render_shell("homegame", "tables", "Cash games", boot)


@blueprint.get("/c/<code>")
def page(code: str) -> str:
    stored, banker = linked(_CASH, code), None
    if is_mine(stored) and "public" not in request.args:
        sets = chip_sets.available_to(acting())
        banker = BankerBoot(account=not acting().guest, chip_sets=sets)
    link = link_to(url_for(".page", code=stored.public_code))
    boot = CashBoot(game=view_of(stored), link=link, banker=banker)
    return render_shell("homegame", "table", boot.game.name, boot)


@blueprint.get("/c/<code>/ledger.csv")
@file_view(MEDIA_TYPES["csv"], public=True, statuses=[429])
def spreadsheet(code: str, *, form: CsvForm = "plain") -> Response:
    """Download a cash game's ledger as a CSV file, by its public code."""
    game = game_of(linked(_CASH, code))
    return csv_attachment(ledger_table(game), f"{game.name} ledger", form, game.locale)


@blueprint.get("/c/<code>/ledger.xlsx")
@file_view(MEDIA_TYPES["xlsx"], public=True, statuses=[429])
def workbook(code: str) -> Response:
    """Download a cash game's ledger as an Excel workbook, by its public code."""
    game = game_of(linked(_CASH, code))
    return attachment(to_xlsx(ledger_workbook(game), game.locale), f"{game.name} ledger", "xlsx")


@blueprint.get("/cash/take")
def take_over_page() -> str:
    return render_shell("homegame", "take", _("Take over the bank"), PageBoot())


@blueprint.get("/cash-up")
def cash_up() -> str:
    boot = CashUpBoot(chip_sets=chip_sets.available_to(current_user()))
    keeping.keep(url_for(".cash_up"))
    return render_shell(
        "homegame",
        "cash-up",
        pgettext("name of the page that totals a stack of chips", "Cash-Up"),
        boot,
    )


@blueprint.get("/cash-up/manifest.webmanifest")
def cash_up_manifest() -> Response:
    return keeping.manifest(
        pgettext("name of the page that totals a stack of chips", "Cash-Up"), url_for(".cash_up")
    )


@blueprint.get("/api/v1/cash-games")
@json_view()
def list_cash_games() -> CashList:
    """List your cash games, most recently changed first."""
    return _listing(acting())


@blueprint.post("/api/v1/cash-games")
@json_view(201, statuses=[409])
def create_cash_game(body: NewCashGame) -> CashView:
    """Create a cash game with an empty ledger."""
    return view_of(open_table(signed_in(), body, local_settings()))


@blueprint.get("/api/v1/cash-games/<int:game_id>")
@json_view(statuses=[409])
def read_cash_game(game_id: int) -> CashView:
    """Get a cash game's ledger, each player's result, and the payments that settle the game."""
    return view_of(homegames.owned(acting(), _CASH, game_id))


@blueprint.delete("/api/v1/cash-games/<int:game_id>")
@json_view()
def delete_cash_game(game_id: int) -> CashList:
    """Delete a cash game, so that its link stops working."""
    homegames.remove(homegames.owned(acting(), _CASH, game_id))
    return _listing(acting())


@blueprint.post("/api/v1/cash-games/<int:game_id>/commands")
@json_view(statuses=[409])
def run_cash_command(
    game_id: int, body: Annotated[AnyCashCommand | Undo, Field(discriminator="type")]
) -> CashView:
    """Apply a command to a cash game, such as a buy-in, a cash-out or an undo."""
    stored = homegames.owned(acting(), _CASH, game_id)
    cash.run(stored, body)
    return view_of(stored)


@blueprint.get("/api/v1/cash-games/<int:game_id>/handoff")
@json_view()
def hand_over_cash_game(game_id: int) -> TableHandoff:
    """Get a whole cash game as a link and as a code, which open on any Feltcast."""
    code = handover.code_of(homegames.owned(acting(), _CASH, game_id))
    return TableHandoff(**dict(link_to(url_for(".take_over_page", _anchor=code))), code=code)


@blueprint.post("/api/v1/cash-games/restore")
@json_view(201, public=True, statuses=[409, 429])
def take_over(body: Code) -> CashView:
    """Take over a cash game from its handoff code, which closes the old table if it is here."""
    new_banker = partial(maker, Limit.NEW_TABLE, _(_NO_VISITORS))
    return view_of(handover.take_over(body.code, current_user(), new_banker))


@blueprint.post("/api/v1/settlements")
@json_view()
def settle_up(body: Balances) -> Settlement:
    """Work out the payments that bring every balance to zero.

    For up to 12 players, these are the fewest payments possible.
    """
    try:
        return Settlement(payments=settle(body.balances))
    except RuleError as error:
        raise RefusalError(400, str(error), "balances") from None


def _listing(user: User) -> CashList:
    own = [(row, game_of(row)) for row in homegames.owned_by(user, _CASH)]
    summaries = [
        CashSummary.of(
            row, game, players=len(game.players), handed_over=bool(homegames.successor(row))
        )
        for row, game in own
    ]
    return CashList(games=summaries)

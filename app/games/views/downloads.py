"""A game as spreadsheets."""

from decimal import Decimal

from flask import Blueprint, Response

from app.games import service as games
from app.http.access import acting
from app.http.attachments import MEDIA_TYPES, attachment
from app.http.bodies import file_view
from elements import reward_in_words
from sheets.structure_table import structure_table
from sheets.writing import Table, to_csv, to_xlsx
from tournament import Game, results, summary

blueprint = Blueprint("downloads", __name__, url_prefix="/api/v1/games/<int:game_id>")


@blueprint.get("/structure.csv")
@file_view(MEDIA_TYPES["csv"])
def structure_csv(game_id: int) -> Response:
    """Download a game's levels and breaks as a CSV file."""
    game = _game(game_id)
    return attachment(to_csv(structure_table(game.rows)), f"{game.name} structure", "csv")


@blueprint.get("/results.csv")
@file_view(MEDIA_TYPES["csv"])
def results_csv(game_id: int) -> Response:
    """Download each entry's place and money as a CSV file."""
    game = _game(game_id)
    return attachment(to_csv(_results(game)), f"{game.name} results", "csv")


@blueprint.get("/results.xlsx")
@file_view(MEDIA_TYPES["xlsx"])
def results_xlsx(game_id: int) -> Response:
    """Download a game's results and its closing summary as an Excel workbook."""
    game = _game(game_id)
    data = to_xlsx({"Results": _results(game), "Summary": _summary(game)})
    return attachment(data, f"{game.name} results", "xlsx")


def _game(game_id: int) -> Game:
    return games.game_of(games.managed(acting(), game_id))


def _results(game: Game) -> Table:
    unit, labels = Decimal(game.settings.minor_units), {e.id: e.label for e in game.entries}
    yield (
        *("Place", "Name", "Entry", "Rebuys", "Add-ons", "Cost", "Still owed", "Prize"),
        *("Knockouts", "Bounties", "Net", "Points", "Also wins", "Knocked out by"),
    )
    for one in sorted(results(game), key=lambda one: one.place or 0):
        entry, reward = one.entry, one.reward
        yield (
            *(one.place, entry.label, "Re-entry" if entry.re_entry else "Buy-in"),
            *(entry.rebuys, entry.add_ons, one.cost / unit, one.owed / unit, one.prize / unit),
            *(one.knockouts, one.bounties / unit, (one.prize + one.bounties - one.cost) / unit),
            reward.points if reward and reward.points else None,
            reward_in_words(reward.but(points=0) if reward else None, game.settings.locale),
            labels.get(entry.out_by or ""),
        )


def _summary(game: Game) -> Table:
    unit, closing = Decimal(game.settings.minor_units), summary(game, list(results(game)))
    yield game.name, f"In ({game.settings.currency})", f"Out ({game.settings.currency})"
    yield from ((line.name, line.amount / unit, None) for line in closing.money_in)
    yield from ((line.name, None, line.amount / unit) for line in closing.money_out)
    sides = closing.money_in, closing.money_out
    yield "Total", *(sum(line.amount for line in side) / unit for side in sides)

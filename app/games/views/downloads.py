"""A game as spreadsheets."""

from flask import Blueprint, Response

from app.games import service as games
from app.games.results_tables import results_table, workbook
from app.http.access import acting
from app.http.attachments import MEDIA_TYPES, CsvForm, attachment, csv_attachment
from app.http.bodies import file_view
from sheets.structure_table import structure_table
from sheets.writing import to_xlsx
from tournament import Game

blueprint = Blueprint("downloads", __name__, url_prefix="/api/v1/games/<int:game_id>")


@blueprint.get("/structure.csv")
@file_view(MEDIA_TYPES["csv"])
def structure_csv(game_id: int, *, form: CsvForm = "plain") -> Response:
    """Download a game's levels and breaks as a CSV file."""
    game = _game(game_id)
    name = _file_name(game, "structure")
    return csv_attachment(structure_table(game.rows), name, form, game.settings.locale)


@blueprint.get("/results.csv")
@file_view(MEDIA_TYPES["csv"])
def results_csv(game_id: int, *, form: CsvForm = "plain") -> Response:
    """Download each entry's place and money as a CSV file."""
    game = _game(game_id)
    name = _file_name(game, "results")
    return csv_attachment(results_table(game), name, form, game.settings.locale)


@blueprint.get("/results.xlsx")
@file_view(MEDIA_TYPES["xlsx"])
def results_xlsx(game_id: int) -> Response:
    """Download a game's results, closing summary, sales and payouts as an Excel workbook."""
    game = _game(game_id)
    data = to_xlsx(workbook(game), game.settings.locale)
    return attachment(data, _file_name(game, "results"), "xlsx")


def _game(game_id: int) -> Game:
    return games.game_of(games.managed(acting(), game_id))


def _file_name(game: Game, contents: str) -> str:
    """With the date, so that the files of a weekly game can share a folder."""
    return " ".join(str(part) for part in (game.name, game.settings.date, contents) if part)

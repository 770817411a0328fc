"""The chip sets that someone can count with."""

from app.accounts.models import User
from app.core import builtin
from app.games import service as games
from app.homegames import cash
from app.homegames import service as homegames
from common.values import Frozen
from homegame.cash import CashChip
from tournament import Chip

_GAMES_SEARCHED = 20
_SMALL_STAKES = {10: "#f2efe6", 25: "#c8322f", 50: "#2563c9", 100: "#1f9d5b", 500: "#22242b"}

USUAL = tuple(CashChip(value=cents, colour=colour) for cents, colour in _SMALL_STAKES.items())


class Denomination(Frozen):
    value: float
    colour: str


class SavedChips(Frozen):
    """Values are as printed on the chips, so one set serves any currency."""

    name: str
    chips: tuple[Denomination, ...]


def available_to(user: User | None) -> list[SavedChips]:
    """The built-in ones, then those of their latest games. Each is listed once."""
    found = [_set("Small stakes", {chip.value / 100: chip.colour for chip in USUAL})]
    found += [_set(one.name, _colours(one.chips)) for one in builtin.chip_sets()]
    if user:
        tables = homegames.owned_by(user, homegames.Kind.CASH)[:_GAMES_SEARCHED]
        for game in map(cash.game_of, tables):
            colours = {chip.value / game.minor_units: chip.colour for chip in game.chips}
            found.append(_set(game.name, colours))
        for tournament in map(games.game_of, games.managed_by(user, most=_GAMES_SEARCHED)):
            found.append(_set(tournament.name, _colours(tournament.settings.chips)))
    distinct: dict[tuple[Denomination, ...], SavedChips] = {}
    for one in found:
        distinct.setdefault(one.chips, one)
    return [one for one in distinct.values() if one.chips]


def _colours(chips: tuple[Chip, ...]) -> dict[float, str]:
    return {chip.value: chip.colour for chip in chips}


def _set(name: str, colours: dict[float, str]) -> SavedChips:
    chips = tuple(Denomination(value=value, colour=colour) for value, colour in colours.items())
    return SavedChips(name=name, chips=chips)

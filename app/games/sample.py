"""The game that a new administrator can try at once."""

from app.core import builtin
from app.games.models import SAMPLE_NAME
from tournament import Game, Register, Settings, apply, new_game

_PLAYERS = ("Ace", "Bea", "Cal", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy")


def sample_game(settings: Settings) -> Game:
    structure = builtin.structures()[builtin.DEFAULT_STRUCTURE]
    settings = settings.updated(Settings.model_validate({"buyIn": {"chips": structure.chips}}))
    chips = builtin.chip_sets()[0].chips
    game = new_game(SAMPLE_NAME, structure.rows, settings.but(chips=chips))
    for name in _PLAYERS:
        game = apply(game, Register(name=name, seed=0), 0)
    return game

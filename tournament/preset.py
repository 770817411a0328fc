"""What carries over from one night to the next."""

from typing import Self

from common.values import Frozen, Id, Name
from tournament.commands import new_game
from tournament.game import Game
from tournament.settings import Settings
from tournament.structure import Rows


class Preset(Frozen):
    name: Name
    rows: Rows
    settings: Settings
    layout: Id | None = None

    @classmethod
    def of(cls, game: Game, name: str) -> Self:
        """Leaves out a date, a typed pool and a payout lock, which apply to one night only."""
        settings = game.settings.but(date=None, pool_override=None, lock_payouts=False)
        return cls(name=name, rows=game.rows, settings=settings, layout=game.layout)

    def game(self, **tonight: object) -> Game:
        """`tonight` holds the settings that differ from the preset's, such as the date."""
        return new_game(self.name, self.rows, self.settings.but(**tonight)).but(layout=self.layout)

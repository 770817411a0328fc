"""Commands about the game as a whole."""

from typing import Annotated, Literal

from pydantic import Field

from common.values import Flag, Id, Name, Sentence, Whole
from languages.phrases import Phrase, phrase
from tournament.commands.base import Command, ended
from tournament.entry import Entry
from tournament.game import Game, blank_game
from tournament.message import Message

_KEPT_BY_A_RESTART = (
    *("settings", "layout", "expected", "entries_issued", "ids_issued"),
    *("prizes", "typed_prizes", "set_aside", "guarantee_waived"),
)


class Restart(Command):
    """Back to Ready. Named players stay; unnamed entries go, bar one if nobody is named."""

    type: Literal["restart"] = "restart"

    def run(self, game: Game, now: int) -> Game:
        named = [entry for entry in game.entries if entry.name and not entry.re_entry]
        entries = tuple(
            Entry(id=e.id, person=e.person, number=n, sales=e.sales[:1], name=e.name, photo=e.photo)
            for n, e in enumerate(named or game.entries[:1], start=1)
        )
        kept = {key: getattr(game, key) for key in _KEPT_BY_A_RESTART}
        return blank_game(game.name, game.rows).but(entries=entries, **kept)

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Game restarted")


class Finish(Command):
    """End the game and stop the clock."""

    type: Literal["finish"] = "finish"

    def run(self, game: Game, now: int) -> Game:
        return ended(game)

    def describe(self, before: Game, after: Game) -> str:
        return "Game ended"


class Rename(Command):
    """Change the game's name."""

    type: Literal["rename"] = "rename"
    name: Name

    def run(self, game: Game, now: int) -> Game:
        return game.but(name=self.name)

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Renamed to {name}", name=self.name)


class UseLayout(Command):
    """Choose the layout on every screen, in place of the classic timer too. Null is the default."""

    type: Literal["use_layout"] = "use_layout"
    layout: Id | None

    def run(self, game: Game, now: int) -> Game:
        return game.but(layout=self.layout, settings=game.settings.but(timer="layouts"))

    def describe(self, before: Game, after: Game) -> str:
        return "Layout changed"


class SendMessage(Command):
    """Show a line on every screen, and perhaps speak it.

    An empty one takes the last away or, if there is none, the list of moves.
    """

    type: Literal["send_message"] = "send_message"
    text: Sentence
    seconds: Annotated[Whole, Field(ge=1, le=3600)] = 30
    speak: Flag = False
    take_down: Literal["message", "moves"] | None = Field(
        default=None, description="With an empty text, take down only this."
    )
    undoable = False

    def run(self, game: Game, now: int) -> Game:
        if self._is_for_moves(game):
            return game.but(move_notice=None)
        message = Message(text=self.text, until_ms=now + self.seconds * 1000, spoken=self.speak)
        return game.but(message=message if self.text else None)

    def describe(self, before: Game, after: Game) -> Phrase:
        if self.text:
            return phrase("Message: {text}", text=self.text)
        return (
            phrase("Moves taken down")
            if self._is_for_moves(before)
            else phrase("Message taken down")
        )

    def _is_for_moves(self, game: Game) -> bool:
        return not self.text and (self.take_down == "moves" or not (self.take_down or game.message))

"""Commands about the game as a whole."""

from typing import Annotated, Literal

from pydantic import Field

from common.values import Amount, Flag, Id, Name, RuleError, Sentence, Whole
from tournament.commands.base import Command, ended
from tournament.game import Entry, Game, blank_game
from tournament.message import Message
from tournament.move_notice import without_names
from tournament.settings import MAX_PAID_PLACES, Settings

_SETTING_WORDS = {
    "buy_in": "Buy-in",
    "re_entry": "Re-entry",
    "add_on": "Add-on",
    "registration_until_level": "Late registration",
    "classic": "Classic timer",
    "shares": "Percentages",
    "lock_payouts": "Payout lock",
    "show_payouts": "Showing of payouts",
    "collect_later": "Time of payment",
    "warning_seconds": "Warning time",
}


class Restart(Command):
    """Back to Ready. Named players stay; unnamed entries go, bar one if nobody is named."""

    type: Literal["restart"] = "restart"

    def run(self, game: Game, now: int) -> Game:
        named = [entry for entry in game.entries if entry.name and not entry.re_entry]
        kept = named or game.entries[:1]
        entries = tuple(
            Entry(
                id=e.id, name=e.name, photo=e.photo, owing=("entry",) if "entry" in e.owing else ()
            )
            for e in kept
        )
        fresh = blank_game(game.name, game.rows).but(settings=game.settings, layout=game.layout)
        return fresh.but(entries=entries, entries_issued=game.entries_issued, prizes=game.prizes)

    def describe(self, before: Game, after: Game) -> str:
        return "Game restarted"


class Finish(Command):
    """End the game and stop the clock."""

    type: Literal["finish"] = "finish"

    def run(self, game: Game, now: int) -> Game:
        return ended(game)

    def describe(self, before: Game, after: Game) -> str:
        return "Game ended"


class Configure(Command):
    """Change the settings given, and no others."""

    type: Literal["configure"] = "configure"
    settings: Settings

    def run(self, game: Game, now: int) -> Game:
        settings = game.settings.updated(self.settings)
        if "paid_places" in self.settings.model_fields_set and not self.settings.shares:
            settings = settings.but(shares=())  # or they would go on deciding the number
        highest = max((entry.seat or 0 for entry in game.entries), default=0)
        resized = settings.seats_per_table != game.settings.seats_per_table
        if resized:
            game = game.but(final_seats=None)
        if resized and highest > settings.seats_per_table:  # the draw no longer fits the tables
            game = game.but(entries=tuple(e.but(table=None, seat=None) for e in game.entries))
        hides_names = game.settings.show_names and not settings.show_names
        game = game.but(settings=settings)
        return without_names(game) if hides_names else game

    def describe(self, before: Game, after: Game) -> str:
        names = sorted(self.settings.model_fields_set)
        was = before.settings.buy_in.total / before.settings.minor_units
        is_now = after.settings.buy_in.total / after.settings.minor_units
        if names == ["buy_in"] and was != is_now:
            return f"Buy-in changed from {was:,.12g} to {is_now:,.12g}"
        if len(names) != 1:
            return "Settings changed"
        return f"{_SETTING_WORDS.get(names[0]) or names[0].replace('_', ' ').capitalize()} changed"


class SetPrizes(Command):
    """Set the prizes by hand, first place first. They need not total the pool."""

    type: Literal["set_prizes"] = "set_prizes"
    prizes: Annotated[tuple[Amount, ...], Field(max_length=MAX_PAID_PLACES)]

    def run(self, game: Game, now: int) -> Game:
        if game.settings.lock_payouts:
            raise RuleError("The payouts are locked. Unlock them first.")
        return game.but(prizes=self.prizes)

    def describe(self, before: Game, after: Game) -> str:
        return "Prizes edited"


class Rename(Command):
    """Change the game's name."""

    type: Literal["rename"] = "rename"
    name: Name

    def run(self, game: Game, now: int) -> Game:
        return game.but(name=self.name)

    def describe(self, before: Game, after: Game) -> str:
        return f"Renamed to {self.name}"


class UseLayout(Command):
    """Choose the layout on every screen, in place of the classic timer too. Null is the default."""

    type: Literal["use_layout"] = "use_layout"
    layout: Id | None

    def run(self, game: Game, now: int) -> Game:
        return game.but(layout=self.layout, settings=game.settings.but(timer="layouts"))

    def describe(self, before: Game, after: Game) -> str:
        return "Layout changed"


class SendMessage(Command):
    """Show a line on every screen, and perhaps speak it. An empty one takes the last away."""

    type: Literal["send_message"] = "send_message"
    text: Sentence
    seconds: Annotated[Whole, Field(ge=1, le=3600)] = 30
    speak: Flag = False
    undoable = False

    def run(self, game: Game, now: int) -> Game:
        message = Message(text=self.text, until_ms=now + self.seconds * 1000, spoken=self.speak)
        return game.but(message=message if self.text else None)

    def describe(self, before: Game, after: Game) -> str:
        return f"Message: {self.text}" if self.text else "Message taken down"

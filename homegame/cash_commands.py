"""What a banker does. Each command holds its own rule and its own words for the log."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from common.values import MAX_AMOUNT, Amount, Flag, Frozen, Id, Name, RuleError, Whole
from homegame.cash import MAX_PLAYERS, CashChips, CashGame, ChipCounts, LedgerLine, checked, worth
from languages import _
from languages.phrases import Phrase, phrase

FormatMoney = Callable[[int], str]


class CashCommand(Frozen):
    id: Id | None = Field(default=None, description="A command with a repeated id is applied once.")

    @abstractmethod
    def run(self, game: CashGame, now: int) -> CashGame: ...

    @abstractmethod
    def describe(self, before: CashGame, money: FormatMoney) -> str | Phrase: ...


def apply(game: CashGame, command: CashCommand, now: int) -> CashGame:
    """Raises `RuleError`."""
    return checked(command.run(game, now))


class _WithAmount(CashCommand):
    amount: Amount | None = Field(default=None, description="The amount of money, in minor units.")
    chips: ChipCounts | None = Field(
        default=None, description="Counted chips, given instead of `amount`."
    )

    @model_validator(mode="after")
    def _amount_or_chips(self) -> Self:
        if (self.amount is None) == (self.chips is None):
            raise ValueError("must give either amount or chips")
        if self.total > MAX_AMOUNT:
            raise ValueError(f"must count chips worth at most {MAX_AMOUNT:,} minor units")
        return self

    @property
    def total(self) -> int:
        return self.amount or worth(self.chips or ())

    def figures(self) -> dict[str, Any]:
        return {"amount": self.total, "chips": tuple(c for c in self.chips or () if c.count)}

    def add_line(self, game: CashGame, player: str, now: int, *, out: bool) -> CashGame:
        id_ = game.lines_issued + 1
        line = LedgerLine(id=id_, player=player, out=out, at_seconds=now // 1000, **self.figures())
        return _with_lines(game, (*game.lines, line)).but(lines_issued=id_)


class BuyChips(_WithAmount):
    """A buy-in, or a top-up for someone who is playing. A new name joins the table."""

    type: Literal["buy_in", "top_up"] = "buy_in"
    player: Name

    def run(self, game: CashGame, now: int) -> CashGame:
        if self.type == "top_up":
            _playing(game, self.player)
        game = SeatPlayers(names=(self.player,)).run(game, now)
        return self.add_line(game, _player(game, self.player), now, out=False)

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        name = before.find(self.player) or self.player
        if name in before.playing:
            return phrase("{name} topped up {amount}", name=name, amount=money(self.total))
        return phrase("{name} bought in for {amount}", name=name, amount=money(self.total))


class CashOut(_WithAmount):
    type: Literal["cash_out"] = "cash_out"
    player: Name

    def run(self, game: CashGame, now: int) -> CashGame:
        return self.add_line(game, _playing(game, self.player), now, out=True)

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        return phrase(
            "{name} cashed out {amount}", name=before.find(self.player), amount=money(self.total)
        )


class CorrectLine(_WithAmount):
    type: Literal["correct"] = "correct"
    line: Whole

    def run(self, game: CashGame, now: int) -> CashGame:
        wrong = _line(game, self.line)
        right = wrong.but(**self.figures())
        return _with_lines(game, (right if line is wrong else line for line in game.lines))

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        line = _line(before, self.line)
        return phrase(
            "{name}’s {old} corrected to {new}",
            name=line.player,
            old=money(line.amount),
            new=money(self.total),
        )


class RemoveLine(CashCommand):
    type: Literal["remove_line"] = "remove_line"
    line: Whole

    def run(self, game: CashGame, now: int) -> CashGame:
        wrong = _line(game, self.line)
        return _with_lines(game, (line for line in game.lines if line is not wrong))

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        line = _line(before, self.line)
        return phrase("{name}’s {amount} removed", name=line.player, amount=money(line.amount))


class SeatPlayers(CashCommand):
    """Add players who are not at the table yet, without buying them in."""

    type: Literal["seat"] = "seat"
    names: Annotated[tuple[Name, ...], Field(max_length=MAX_PLAYERS)]

    def run(self, game: CashGame, now: int) -> CashGame:
        for name in self.names:
            if not game.find(name):
                game = game.but(players=(*game.players, name))
        return game

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        return phrase("Players listed")


class RenameCashPlayer(CashCommand):
    type: Literal["rename_player"] = "rename_player"
    player: Name
    name: Name

    def run(self, game: CashGame, now: int) -> CashGame:
        old = _player(game, self.player)
        return game.but(
            players=tuple(self.name if name == old else name for name in game.players),
            lines=tuple(e.but(player=self.name) if e.player == old else e for e in game.lines),
        )

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        return phrase("{old} renamed {new}", old=self.player, new=self.name)


class RemoveCashPlayer(CashCommand):
    """Remove a player and their lines in the ledger."""

    type: Literal["remove_player"] = "remove_player"
    player: Name

    def run(self, game: CashGame, now: int) -> CashGame:
        gone = _player(game, self.player)
        game = game.but(players=tuple(name for name in game.players if name != gone))
        return _with_lines(game, (line for line in game.lines if line.player != gone))

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        return phrase("{name} removed", name=self.player)


class ShareDifference(CashCommand):
    """Scale the cash-outs so that they add up to the money in."""

    type: Literal["share_difference"] = "share_difference"
    shared: Flag = True

    def run(self, game: CashGame, now: int) -> CashGame:
        if not game.over:
            raise RuleError(_("Cash everyone out first."))
        return game.but(shared=self.shared and game.money_in != game.chips_out)

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        return phrase("Difference shared") if self.shared else phrase("Difference no longer shared")


class SetUpTable(CashCommand):
    """Change only the keys given. Amounts in the ledger stay as they are."""

    type: Literal["configure"] = "configure"
    name: Name | None = None
    buy_in: Amount | None = None
    chips: CashChips | None = None

    def run(self, game: CashGame, now: int) -> CashGame:
        given = {"name": self.name, "buy_in": self.buy_in, "chips": self.chips}
        return game.but(**{key: value for key, value in given.items() if value is not None})

    def describe(self, before: CashGame, money: FormatMoney) -> Phrase:
        return phrase("Setup changed")


AnyCashCommand = (
    BuyChips
    | CashOut
    | CorrectLine
    | RemoveLine
    | SeatPlayers
    | RenameCashPlayer
    | RemoveCashPlayer
    | ShareDifference
    | SetUpTable
)


def _with_lines(game: CashGame, lines: Iterable[LedgerLine]) -> CashGame:
    """Any change to the ledger cancels an agreement to share the difference."""
    changed = game.but(lines=tuple(lines))
    return game if changed == game else changed.but(shared=False)


def _player(game: CashGame, name: str) -> str:
    if found := game.find(name):
        return found
    raise RuleError(_("Nobody called {name} is at this table.", name=name))


def _playing(game: CashGame, name: str) -> str:
    if (found := _player(game, name)) in game.playing:
        return found
    raise RuleError(
        _("{name} has no chips on the table. Buy them in, or correct their cash-out.", name=found)
    )


def _line(game: CashGame, id_: int) -> LedgerLine:
    if found := next((line for line in game.lines if line.id == id_), None):
        return found
    raise RuleError(_("That entry is no longer in the ledger."))

"""Commands about who is out, in what order, and at whose hands."""

from typing import Annotated, Literal

from pydantic import Field

from common.values import Flag, Id, RuleError, Whole
from languages import N_, _, ngettext
from languages.phrases import Ordinal, Phrase, phrase
from tournament import seating
from tournament.commands.base import Command, CountWas, Seed, ended, require_count
from tournament.commands.players import ForPlayer, find
from tournament.entry import Entry
from tournament.game import Game


class Bust(ForPlayer):
    """Knock a player out. Leaving one ends the game."""

    type: Literal["bust"] = "bust"
    by: Id | None = Field(default=None, description="The entry that knocked them out.")

    def run(self, game: Game, now: int) -> Game:
        if game.left == 1:
            raise RuleError(_("The last player cannot bust."))
        entry = self.chosen(game, lambda entry: entry.id == self.by)
        require_able_to_knock_out(game, self.by)
        return knock_out(game, _taken_by(game, entry, self.by))

    def describe(self, before: Game, after: Game) -> Phrase:
        (out,) = set(after.knockouts).difference(before.knockouts)
        place = len(after.entries) - after.knockouts.index(out)
        said = {"name": find(after, out).label_phrase, "place": Ordinal(number=place)}
        if self.by:
            return phrase(
                "{name} out in {place}, by {other}",
                other=find(before, self.by).label_phrase,
                **said,
            )
        return phrase("{name} out in {place}", **said)


class Reinstate(Command):
    """Take back any earlier knockout."""

    type: Literal["reinstate"] = "reinstate"
    player: Id
    refund_re_entry: Flag = Field(
        default=False, description="Refund the re-entry that followed, and carry on in its place."
    )
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        entry = _knocked_out(game, self.player)
        if self.refund_re_entry:
            return _in_place_of_re_entry(game, entry)
        if entry.person in {other.person for other in game.still_in}:
            raise RuleError(f"{entry.label} has re-entered. Refund the re-entry first.")
        knockouts = tuple(id_ for id_ in game.knockouts if id_ != entry.id)
        game = game.with_entry(entry.but(out_by=None, tie=None))
        return seating.seat_newcomers(game.but(knockouts=knockouts, over=False), self.seed)

    def describe(self, before: Game, after: Game) -> str:
        label = find(after, self.player).label
        if self.refund_re_entry:
            return f"{label}’s knockout taken back, and the re-entry refunded"
        return f"{label} back in"


class SetRemaining(Command):
    """Knock out unnamed entries, or bring them back, until `count` players are in."""

    type: Literal["set_remaining"] = "set_remaining"
    count: Annotated[Whole, Field(ge=1)]
    was: CountWas = None
    seed: Seed

    def run(self, game: Game, now: int) -> Game:
        require_count(
            self.was,
            game.left,
            N_("Someone else has just changed the players left from {was} to {now}."),
        )
        if self.count > len(game.entries):
            raise RuleError(
                ngettext(
                    "There are only {count} entry.",
                    "There are only {count} entries.",
                    len(game.entries),
                )
            )
        unnamed = {entry.id for entry in game.current_entries.values() if not entry.name}
        going = self.count < game.left
        ids = [entry.id for entry in game.still_in] if going else game.knockouts
        wanted = abs(game.left - self.count)
        moved = dict.fromkeys([id_ for id_ in reversed(ids) if id_ in unnamed][:wanted])
        if len(moved) < wanted:
            raise RuleError(_("A count changes only unnamed entries. Choose the player instead."))
        if not moved:
            return game
        entries = tuple(
            e.but(table=None, seat=None, out_by=None, tie=None) if e.id in moved else e
            for e in game.entries
        )
        kept = [id_ for id_ in game.knockouts if id_ not in moved]
        game = game.but(entries=entries, knockouts=(*kept, *(moved if going else ())), over=False)
        return _ended_if_won(seating.seat_newcomers(game, self.seed))

    def describe(self, before: Game, after: Game) -> Phrase:
        return phrase("Players left set to {number}", number=self.count)


class SetPlace(Command):
    """Move a knockout to another place. Those in between shift by one."""

    type: Literal["set_place"] = "set_place"
    player: Id
    place: Whole

    def run(self, game: Game, now: int) -> Game:
        entry, worst = _knocked_out(game, self.player), len(game.entries)
        if not game.left < self.place <= worst:
            raise RuleError(f"Those who are out hold places {game.left + 1} to {worst}.")
        knockouts = [id_ for id_ in game.knockouts if id_ != entry.id]
        knockouts.insert(worst - self.place, entry.id)
        return game.with_entry(entry.but(tie=None)).but(knockouts=tuple(knockouts))

    def describe(self, before: Game, after: Game) -> str:
        return f"{find(after, self.player).label} moved to {Ordinal(number=self.place)}"


class SetBounty(Command):
    """Say who knocked a player out; null if nobody knows."""

    type: Literal["set_bounty"] = "set_bounty"
    player: Id
    by: Id | None

    def run(self, game: Game, now: int) -> Game:
        return game.with_entry(_taken_by(game, _knocked_out(game, self.player), self.by))

    def describe(self, before: Game, after: Game) -> Phrase:
        name = find(after, self.player).label_phrase
        if self.by:
            return phrase(
                "{name} knocked out by {other}", name=name, other=find(after, self.by).label_phrase
            )
        return phrase("{name} knocked out by nobody known", name=name)


def require_able_to_knock_out(game: Game, by: str | None) -> None:
    if by and find(game, by).id in game.knockouts:
        raise RuleError(_("{name} is out, and cannot knock anyone out.", name=find(game, by).label))


def knock_out(game: Game, entry: Entry) -> Game:
    game = game.with_entry(entry.but(table=None, seat=None))
    return _ended_if_won(game.but(knockouts=(*game.knockouts, entry.id)))


def _in_place_of_re_entry(game: Game, entry: Entry) -> Game:
    """The entry takes over the re-entry's seat or place, its rebuys, add-ons and bounties."""
    theirs = {one.id: one for one in game.entries_of(entry)}
    later = [*game.knockouts[game.knockouts.index(entry.id) + 1 :], *(e.id for e in game.still_in)]
    again = next((theirs[id_] for id_ in later if id_ in theirs), None)
    if again is None:
        raise RuleError(f"{entry.label} has not re-entered since that knockout.")
    joined = again.but(
        id=entry.id,
        number=entry.number,
        sales=(*entry.sales, *again.sales[1:]),
        paid_out=entry.paid_out + again.paid_out,
    )
    kept = (one for one in game.with_entry(joined).entries if one.id != again.id)
    entries = (one.but(out_by=entry.id) if one.out_by == again.id else one for one in kept)
    knockouts = (entry.id if id_ == again.id else id_ for id_ in game.knockouts if id_ != entry.id)
    return game.with_entries(entries).but(knockouts=tuple(knockouts))


def _ended_if_won(game: Game) -> Game:
    game = game.but(added_tables=())
    return game if game.left > 1 else ended(game)


def _knocked_out(game: Game, id_: str) -> Entry:
    entry = find(game, id_)
    if entry.id not in game.knockouts:
        raise RuleError(_("{name} is still in.", name=entry.label))
    return entry


def _taken_by(game: Game, entry: Entry, by: str | None) -> Entry:
    if by and find(game, by).person == entry.person:
        raise RuleError(_("{name} cannot take their own bounty.", name=entry.label))
    return entry.but(out_by=by)

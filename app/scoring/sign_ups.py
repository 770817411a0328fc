"""Keeps a game's expected players in step with its sign-ups, whatever a host does or undoes."""

from collections.abc import Iterable

from sqlalchemy import select

from app.db.connection import db
from app.leagues.models import SignUp, StoredNight
from app.scoring import members
from common.names import name_key
from tournament import Expected, Game
from tournament.invariants import MAX_ENTRIES

WITHDREW, REMOVED = "withdrew", "removed"
_MARK = "signed-"


def of(night: StoredNight) -> list[SignUp]:
    """The earliest first."""
    query = select(SignUp).filter_by(night_id=night.id).order_by(SignUp.id)
    return list(db.session.scalars(query))


def listed_as(sign_up: SignUp) -> str:
    """Their id among the expected players."""
    return f"{_MARK}{sign_up.id}"


def is_signed_up(expected: Expected) -> bool:
    return expected.id.startswith(_MARK)


def places_taken(game: Game) -> int:
    return len(game.expected) + game.buy_ins


def listed(game: Game, sign_ups: Iterable[SignUp]) -> set[int]:
    """The ids of those who have a place. A host may have let one in by name instead."""
    ids = {one.id for one in game.expected} | {entry.listed_as for entry in game.entries}
    keys = set(map(name_key, names_in(game)))
    return {one.id for one in sign_ups if listed_as(one) in ids or name_key(one.name) in keys}


def waiting(game: Game, sign_ups: list[SignUp]) -> list[SignUp]:
    placed = listed(game, sign_ups)
    return [one for one in sign_ups if not one.left and one.id not in placed]


def names_in(game: Game) -> list[str]:
    return [e.name for e in game.entries if e.name] + [one.name for one in game.expected]


def with_arrivals(night: StoredNight, before: Game, game: Game) -> Game:
    """A member who is let in under another spelling takes their own place on the list."""
    earlier = {e.person for e in before.entries if e.name}
    new = [e for e in game.entries if e.name and not e.listed_as and e.person not in earlier]
    if not new:
        return game
    awaited = {one.id: one.name for one in game.expected}
    awaited |= {listed_as(one): one.name for one in waiting(game, of(night))}
    whose = members.whose(night.league, [*awaited.values(), *map(game.label_of, new)])
    places = {whose[name]: id_ for id_, name in reversed(awaited.items())}
    taken = {e.id: id_ for e in new if (id_ := places.pop(whose[game.label_of(e)], None))}
    if not taken:
        return game
    entries = (e.but(listed_as=taken[e.id]) if e.id in taken else e for e in game.entries)
    expected = (one for one in game.expected if one.id not in taken.values())
    return game.but(entries=tuple(entries), expected=tuple(expected))


def settle(night: StoredNight, game: Game, removed_from: Game | None = None) -> Game:
    """Drop those who withdrew, and give any free places to those who have waited longest.

    With `removed_from`, whoever that game listed and this one does not was removed by a host.
    """
    if not (sign_ups := of(night)):
        return game
    withdrawn = {listed_as(one) for one in sign_ups if one.left == WITHDREW}
    game = game.but(expected=tuple(one for one in game.expected if one.id not in withdrawn))
    placed, was_placed = listed(game, sign_ups), listed(removed_from or game, sign_ups)
    for one in sign_ups:
        if one.left != WITHDREW and (one.id in placed or one.id in was_placed):
            one.left = None if one.id in placed else REMOVED
    free = 0 if game.over else max(0, (night.cap or MAX_ENTRIES) - places_taken(game))
    admitted = waiting(game, sign_ups)[:free]
    known = members.find(night.league, (name_key(one.name) for one in admitted))
    photos = {key: members.kept(member).photo for key, member in known.items()}
    newcomers = (
        Expected(id=listed_as(one), name=one.name, photo=photos.get(name_key(one.name)))
        for one in admitted
    )
    return game.but(expected=(*game.expected, *newcomers))

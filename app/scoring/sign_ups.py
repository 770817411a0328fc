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
    """Whoever is let in by name, in any spelling, takes their own place on the list.

    They hold it by its id, so that it outlasts a change of name.
    """
    earlier = {e.person: e.name for e in before.entries if e.name}
    named = [
        e
        for e in game.entries
        if e.name and e.name != earlier.get(e.person) and not (e.listed_as or "").startswith(_MARK)
    ]
    was_expected = {one.id for one in before.expected}
    added = [one for one in game.expected if one.id not in was_expected and not is_signed_up(one)]
    if not (named or added):
        return game
    standing = [one for one in of(night) if one.left != WITHDREW]
    placed = listed(before, standing)
    unplaced = {listed_as(one): one.name for one in standing if one.id not in placed}
    awaited = {one.id: one.name for one in game.expected}
    names = [*awaited.values(), *unplaced.values(), *map(game.label_of, named)]
    whose = members.whose(night.league, names)
    at_the_door = {whose[name]: id_ for id_, name in reversed(awaited.items())}
    outside = {whose[name]: id_ for id_, name in reversed(unplaced.items())}
    taken: dict[str, str] = {}
    for entry in named:
        who, is_new = whose[game.label_of(entry)], entry.person not in earlier
        if is_new and not entry.listed_as and who in at_the_door:
            taken[entry.id] = at_the_door.pop(who)
        elif not entry.re_entry and who in outside:
            taken[entry.id] = outside.pop(who)
    admitted = {one.id: id_ for one in added if (id_ := outside.pop(whose[one.name], None))}
    if not (taken or admitted):
        return game
    photos = _photos(night, (awaited[id_] for id_ in admitted))
    entries = (e.but(listed_as=taken[e.id]) if e.id in taken else e for e in game.entries)
    expected = (
        one.but(id=admitted[one.id], photo=one.photo or photos.get(name_key(one.name)))
        if one.id in admitted
        else one
        for one in game.expected
        if one.id not in taken.values()
    )
    return game.but(entries=tuple(entries), expected=tuple(expected))


def _photos(night: StoredNight, names: Iterable[str]) -> dict[str, str | None]:
    """By each name's key."""
    known = members.find(night.league, map(name_key, names))
    return {key: members.kept(member).photo for key, member in known.items()}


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
    photos = _photos(night, (one.name for one in admitted))
    newcomers = (
        Expected(id=listed_as(one), name=one.name, photo=photos.get(name_key(one.name)))
        for one in admitted
    )
    return game.but(expected=(*game.expected, *newcomers))

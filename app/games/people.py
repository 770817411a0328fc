"""The people whom a host knows from earlier games."""

from collections.abc import Sequence
from typing import NamedTuple

from app.accounts.models import User
from app.games import service as games
from common.names import name_key
from tournament import Expect, Game, apply

_GAMES_REMEMBERED = 100


class Person(NamedTuple):
    name: str
    photo: str | None = None


def named_in(game: Game) -> list[Person]:
    """Each player once, in order of arrival, and then those who are still expected."""
    entered = [Person(e.name, e.photo) for e in game.current_entries.values() if e.name]
    return entered + [Person(one.name, one.photo) for one in game.expected]


def regulars(user: User) -> dict[str, Person]:
    """Everyone named in the host's latest games, by `name_key`, as they last appeared.

    A pasted list has no photos, so being expected never takes a photo away.
    """
    known: dict[str, Person] = {}
    for game in map(games.game_of, reversed(games.managed_by(user, _GAMES_REMEMBERED))):
        for one in game.expected:
            if one.photo or name_key(one.name) not in known:
                known[name_key(one.name)] = Person(one.name, one.photo)
        known |= {name_key(e.name): Person(e.name, e.photo) for e in game.entries if e.name}
    return known


def expecting(game: Game, people: Sequence[Person]) -> Game:
    """Put people on the list of a game that has nobody yet."""
    if not people:
        return game
    game = apply(game, Expect(names=tuple(person.name for person in people)), 0)
    pairs = zip(game.expected, people, strict=True)
    return game.but(expected=tuple(one.but(photo=person.photo) for one, person in pairs))

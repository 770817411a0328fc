"""The people whom a new game expects."""

from collections.abc import Sequence
from typing import NamedTuple

from app.accounts.models import User
from app.scoring import leagues, members
from common.names import name_key
from tournament import Expect, Game, apply


class Person(NamedTuple):
    name: str
    photo: str | None = None


def named_in(game: Game) -> list[Person]:
    """Each player once, in order of arrival, and then those who are still expected."""
    entered = [Person(e.name, e.photo) for e in game.current_entries.values() if e.name]
    entered = [one for one in entered if one.name != members.ERASED_NAME]
    return entered + [Person(one.name, one.photo) for one in game.expected]


def with_own_photos(user: User, names: Sequence[str]) -> list[Person]:
    """Each with their photo from the host's own list."""
    league = leagues.own_list(user)
    known = members.find(league, map(name_key, names)) if league else {}
    photos = {key: members.kept(member).photo for key, member in known.items()}
    return [Person(name, photos.get(name_key(name))) for name in names]


def expecting(game: Game, people: Sequence[Person]) -> Game:
    """Put people on the list of a game that has nobody yet."""
    if not people:
        return game
    game = apply(game, Expect(names=tuple(person.name for person in people)), 0)
    pairs = zip(game.expected, people, strict=True)
    return game.but(expected=tuple(one.but(photo=person.photo) for one, person in pairs))

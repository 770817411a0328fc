"""What a change to a game means for its league. All of it is in the change's own transaction."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import select, update

from app.accounts.models import User
from app.core.runtime import now, skew
from app.db.connection import db
from app.games.models import Key, StoredGame
from app.leagues.models import League, StoredMember, StoredNight, StoredSeason
from app.scoring import leagues, members, seasons, sign_ups
from app.scoring.options import options_of
from app.uploads import service as uploads
from common.names import name_key
from league import OUTCOME_FORMAT
from tournament import Entry, Game


class _Named(NamedTuple):
    id: str  # of a person, or of someone expected
    name: str
    photo: str | None


def follow(stored: StoredGame, before: Game | None, after: Game, *, undoing: bool = False) -> Game:
    """Gives `after` with what the league adds to it: photos, and those who have signed up.

    With no `before`, everything about the game is new.
    """
    night = stored.night
    if night and before and not undoing:
        after = sign_ups.with_arrivals(night, before, after)
    if night and (undoing or before is None or _places(before) != _places(after)):
        after = sign_ups.settle(night, after, None if undoing else before)
    was, named = _named(before) if before else [], _named(after)
    carried = {one.photo for one in (was if before else named)}
    if night is None:
        if named != was:
            _follow_own_lists(stored, was, named, carried)
        return after
    if named != was or before is None:
        after = _follow_members(stored, night, after, was, named, carried)
    _follow_night(night, after)
    return after


def _places(game: Game) -> object:
    return game.expected, len(game.entries)


def _named(game: Game) -> list[_Named]:
    """Someone who has only signed up may be anyone, so is not made a member yet.

    Nor is anyone who was erased, and whose game has since come into a league again.
    """
    entered = [_Named(e.person, e.name, e.photo) for e in game.entries if e.name]
    listed = (one for one in game.expected if not sign_ups.is_signed_up(one))
    everyone = entered + [_Named(one.id, one.name, one.photo) for one in listed]
    return [one for one in everyone if one.name != members.ERASED_NAME]


def _follow_own_lists(
    stored: StoredGame, was: list[_Named], named: list[_Named], carried: set[str | None]
) -> None:
    """Only the owner's list takes photos, since only the owner's library holds them."""
    keys = select(Key.user_id).filter_by(game_id=stored.id, by_code=False)
    hosts = select(User).where((User.id == stored.owner_id) | User.id.in_(keys), ~User.guest)
    new = _new(was, named)
    for host in db.session.scalars(hosts.order_by(User.id)).all():
        league = leagues.made_own_list(host)
        leagues.lock(league)
        found = members.enrol(league, (one.name for one in new), stored.id)
        _forget(league, stored, was, named, [one.name for one in named])
        if host.id == stored.owner_id:
            _take_photos(was, carried, ((one, found[name_key(one.name)]) for one in new))


def _follow_members(
    stored: StoredGame,
    night: StoredNight,
    game: Game,
    was: list[_Named],
    named: list[_Named],
    carried: set[str | None],
) -> Game:
    """A player keeps their member until they are given another name."""
    league, people = night.league, {e.person: e for e in game.entries if e.name}
    leagues.lock(league)
    players = {
        person: link
        for person, link in night.players.items()
        if person in people and link[1] == people[person].name
    }
    labels = {one.id: one.name for one in named} | _labels(league, game, people, players)
    new = _new(was, named)
    unlinked = [one for one in new if one.id not in players]
    found = members.enrol(league, (labels[one.id] for one in unlinked), stored.id)
    member_of = {one.id: found[name_key(labels[one.id])] for one in unlinked}
    players |= {one.id: (member_of[one.id].id, one.name) for one in unlinked if one.id in people}
    night.players = players
    linked = select(StoredMember.name).where(StoredMember.id.in_(m for m, _ in players.values()))
    _forget(league, stored, was, named, [*labels.values(), *db.session.scalars(linked)])
    theirs = ((one, member_of.get(one.id) or _member(players, one.id)) for one in new)
    _take_photos(was, carried, theirs)
    # A player who is given another member's name shows that member's photo, or none.
    earlier = {one.id for one in was}
    owed = (one for one in unlinked if one.id in earlier or not one.photo)
    photos = ((one, members.kept(member_of[one.id]).photo) for one in owed)
    return _with_photos(game, {one.id: photo for one, photo in photos if photo != one.photo})


def _labels(
    league: League, game: Game, people: dict[str, Entry], players: dict[str, tuple[int, str]]
) -> dict[str, str]:
    """The second Tom of a night is “Tom (2)”, or the next number whose member is not playing."""
    labels = {person: game.label_of(entry) for person, entry in people.items()}
    if not (unlinked := [person for person in people if person not in players]):
        return labels
    linked = select(StoredMember).where(StoredMember.id.in_(m for m, _ in players.values()))
    kept = {one.id: members.kept(one).id for one in db.session.scalars(linked).all()}
    holders: dict[int | str, Entry] = {
        kept[member]: people[person] for person, (member, _) in players.items() if member in kept
    }
    whose = members.whose(league, (labels[person] for person in unlinked))
    for person in unlinked:
        entry, label, number = people[person], labels[person], 1
        while holder := holders.get(whose[label]):
            is_respelt = label == entry.name and name_key(holder.label) != name_key(label)
            if is_respelt and holder.id in game.places:
                break  # they are out, and have come back under another spelling
            number += 1
            label = f"{entry.name} ({number})"
            whose |= members.whose(league, [label])
        labels[person], holders[whose[label]] = label, entry
    return labels


def _member(players: dict[str, tuple[int, str]], person: str) -> StoredMember:
    return db.session.get_one(StoredMember, players[person][0])


def _new(was: list[_Named], named: list[_Named]) -> list[_Named]:
    earlier = set(was)
    return [one for one in named if one not in earlier]


def _take_photos(
    was: list[_Named], carried: set[str | None], changed: Iterable[tuple[_Named, StoredMember]]
) -> None:
    """A photo that is set in a game is the member's, until it is taken away there.

    One that is only `carried`, from another name or an earlier game, replaces nobody's.
    """
    earlier = {(one.id, one.name): one.photo for one in was}
    for one, member in changed:
        kept, had = members.kept(member), earlier.get((one.id, one.name))
        if one.photo is None:
            is_meant = had == kept.photo
        elif one.photo in carried and (one.id, one.name) not in earlier:
            is_meant = not kept.photo and not _is_anyones(one.photo, kept.league_id)
        else:
            is_meant = True
        # Undo can bring back a photo that has been deleted.
        is_meant = is_meant and (one.photo is None or uploads.exists(one.photo))
        if is_meant and not kept.erased and one.photo != kept.photo:
            kept.photo = one.photo
            uploads.hold(kept.league.owner, filter(None, [one.photo]), kept.name)
            leagues.touch(kept.league)


def _is_anyones(photo: str, league_id: int) -> bool:
    holders = select(StoredMember.id).filter_by(league_id=league_id, photo=photo)
    return db.session.scalar(holders.limit(1)) is not None


def _forget(
    league: League, stored: StoredGame, was: list[_Named], named: list[_Named], kept: list[str]
) -> None:
    if {one[:2] for one in was} - {one[:2] for one in named}:
        members.forget_unless_named(league, stored.id, kept)


def _with_photos(game: Game, photos: dict[str, str | None]) -> Game:
    if not photos:
        return game
    entries = (e.but(photo=photos[e.person]) if e.person in photos else e for e in game.entries)
    expected = (e.but(photo=photos[e.id]) if e.id in photos else e for e in game.expected)
    return game.but(entries=tuple(entries), expected=tuple(expected))


def _follow_night(night: StoredNight, game: Game) -> None:
    outcome = OUTCOME_FORMAT.write(seasons.outcome_now(night, game)) if game.over else None
    wanted = game.name, _date_of(game, night.league, night.date), game.settings.venue, outcome
    if wanted != (night.name, night.date, night.venue, night.outcome):
        leagues.touch(night.league)
        night.name, night.date, night.venue, night.outcome = wanted


def _date_of(game: Game, league: League, otherwise: datetime.date | None = None) -> datetime.date:
    return _with_time_zone(game, league).date or otherwise or today(game, league)


def today(game: Game, league: League) -> datetime.date:
    return _with_time_zone(game, league).settings.local_time(now() + skew()).date()


def _with_time_zone(game: Game, league: League) -> Game:
    """A game that has no time zone is played in its league's."""
    if game.settings.time_zone:
        return game
    return game.but(settings=game.settings.but(time_zone=options_of(league).time_zone))


def new_night(season: StoredSeason, game: Game) -> StoredNight:
    """It starts with the cap of the season's last night at that venue."""
    seasons.require_room(season, 1)
    leagues.touch(season.league)
    venue = game.settings.venue
    there = select(StoredNight.cap).filter_by(season_id=season.id, venue=venue)
    cap = db.session.scalar(there.order_by(StoredNight.id.desc()).limit(1))
    about = {"name": game.name, "date": _date_of(game, season.league), "venue": venue}
    return StoredNight(season=season, cap=cap, multiplier=1, players={}, **about)


def part(stored: StoredGame, *, keep_results: bool) -> None:
    """Take a game out of its season, which may keep the results if the game is over."""
    if (night := stored.night) is None:
        return
    leagues.touch(night.league)
    its_own = update(StoredMember).filter_by(only_in=stored.id, league_id=night.season.league_id)
    db.session.execute(its_own.values(only_in=None))
    stored.night, night.players = None, {}
    if not (keep_results and night.outcome):
        db.session.delete(night)
    db.session.flush()

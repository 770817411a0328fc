"""Erasing a person. Their places and points stay, under no name."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import accumulate

from sqlalchemy import delete, select, update

from app.accounts.models import User
from app.core.errors import RefusalError
from app.db.connection import db
from app.games import media_uses
from app.games import service as games
from app.games.models import LogEntry, StoredGame
from app.leagues import organisers, service
from app.leagues.members import require_current
from app.leagues.models import (
    League,
    SignUp,
    Spelling,
    StoredAdjustment,
    StoredMember,
    StoredNight,
    StoredSeason,
)
from app.live import rooms
from app.scoring import leagues, members, sign_ups
from app.scoring.members import ERASED_NAME
from common.names import name_key
from tournament import Entry, Expected

# Names and nicknames that are ordinary words too, as keys. Any other name may have been typed in
# small letters, and must still go.
_ALSO_WORDS = frozenset(
    re.findall(
        r"\w+",
        """
        a i ace an art august bar bill blue boss brown buck bud can case cash chance chase chip
        chips chuck clay cliff dawn day dealer deuce do don drew duke earl faith fish frank gene
        go grace grant gray green grey guy he hope house hunter iris ivy jack jay joy june junior
        king lance lane long lucky major man mark mat max may me miles min nick no pat penny price
        queen ray red reed rich river rob rock rocky rod rose ruby sandy shark short skip sky so
        stack sue summer sunny to wade ward white will win winter wood young
        al ben bonne claire clara dan dolores ernst flor kan luz mar marco pierre rosa sol wil
        """,
    )
)


def erase(user: User, member_id: int) -> League:
    """With those merged into them, and in every game of the league."""
    with service.changing(user, StoredMember, member_id) as member:
        league, kept = member.league, members.everyone(member.league_id)
        service.require_owner(user, league)
        if member.merged_into and not member.erased:
            require_current(member)  # an old page would erase someone whom it did not name
        ids = {id_ for id_ in kept if kept[id_].id == kept[member.id].id}
        theirs = Spelling.member_id.in_(ids)
        names = {*filter(None, db.session.scalars(select(Spelling.text).where(theirs)))}
        photos: set[str | None] = set()
        for one in db.session.scalars(select(StoredMember).where(StoredMember.id.in_(ids))):
            photos.add(one.photo)
            one.name, one.photo, one.erased, one.only_in = ERASED_NAME, None, True, None
        db.session.execute(delete(Spelling).where(theirs))
        _erase_from_reasons(league, names, [kept[id_].name for id_ in kept.keys() - ids])
        played = _games_of(league)
        for stored in played:
            photos |= _erase_from(stored, ids, names)
    if league.is_own_list:  # its games are not the league's to tell
        rooms.all_changed([f"d/{stored.public_code}" for stored in played])
    _delete_photos(league, filter(None, photos))
    return league


def _games_of(league: League) -> list[StoredGame]:
    if not league.is_own_list:
        return service.games_in(league)
    own = select(StoredGame).where(StoredGame.owner_id == league.owner_id, ~StoredGame.night.has())
    return list(db.session.scalars(own))


def _erase_from(stored: StoredGame, ids: set[int], names: set[str]) -> set[str | None]:
    """Gives the photos that they had in the game."""
    game, night, keys = games.game_of(stored), stored.night, set(map(name_key, names))
    if night:
        people = {person for person, (member, _) in night.players.items() if member in ids}
        night.players = night.players | {p: (night.players[p][0], ERASED_NAME) for p in people}
    else:
        people = {e.person for e in game.entries if e.name and name_key(e.name) in keys}
    entered = [entry for entry in game.entries if entry.person in people]
    listed = [one for one in game.expected if name_key(one.name) in keys]
    theirs: list[Entry | Expected] = [*entered, *listed]
    written = names | {one.name for one in theirs if one.name}
    if night:
        places = {entry.listed_as for entry in entered} | {one.id for one in listed}
        written |= _erase_sign_ups(night, names, places)
    entries = (e.but(name=ERASED_NAME, photo=None) if e in entered else e for e in game.entries)
    after = game.but(
        entries=tuple(entries),
        expected=tuple(one for one in game.expected if one not in listed),
        move_notice=None,
    )
    if theirs:  # a namesake who is still in the game stays
        staying = set(map(name_key, sign_ups.names_in(after)))
        _erase_from_own_lists(stored, set(map(name_key, written)) - staying)
    without = _eraser(written, sign_ups.names_in(after))
    in_prose = _eraser(written, sign_ups.names_in(after), sparing=_ALSO_WORDS)
    if game.message and in_prose(game.message.text) != game.message.text:
        after = after.but(message=None)
    if _erase_from_log(stored, without) or theirs or after.message != game.message:
        games.rewrite(stored, sign_ups.settle(night, after) if night else after)
        stored.version += 1
        stored.fired = stored.fired if stored.awake_until_ms else None  # it holds spoken lines
        steps = update(LogEntry).filter_by(game_id=stored.id)
        db.session.execute(steps.values(undoable=False, undo_point=None))  # each holds the game
    return {one.photo for one in theirs}


def _erase_sign_ups(night: StoredNight, names: set[str], places: set[str | None]) -> set[str]:
    """Gives the names that they signed up with, which a host may have corrected since."""
    keys = set(map(name_key, names))
    gone = {
        one.id: one.name
        for one in sign_ups.of(night)
        if name_key(one.name) in keys or sign_ups.listed_as(one) in places
    }
    db.session.execute(delete(SignUp).where(SignUp.id.in_(gone)))
    return set(gone.values())


def _erase_from_own_lists(stored: StoredGame, keys: set[str]) -> None:
    """A game fills its hosts' own lists until it joins a league. Anyone known elsewhere stays."""
    added = select(StoredMember).filter_by(only_in=stored.id).join(League).where(League.is_own_list)
    for one in db.session.scalars(added).all():
        if name_key(one.name) in keys:
            leagues.touch(one.league)
            db.session.execute(delete(StoredMember).filter_by(id=one.id))


def _erase_from_reasons(league: League, names: set[str], others: list[str]) -> None:
    """The league's page shows why points were adjusted."""
    without = _eraser(names, others, sparing=_ALSO_WORDS)
    given = select(StoredAdjustment).join(StoredSeason).where(StoredSeason.league_id == league.id)
    for one in db.session.scalars(given).all():
        one.reason = without(one.reason)


def _eraser(
    names: set[str], others: Iterable[str], sparing: frozenset[str] = frozenset()
) -> Callable[[str], str]:
    """It finds a name in any case, with or without accents. Erasing Tom leaves Tom Walsh alone.

    The words of `sparing` stay where they are in small letters, unless the name was written so.
    """
    keys = set(filter(None, map(name_key, names)))
    longer = (other for other in map(name_key, others) if any(key in other for key in keys))
    longest_first = sorted({*keys, *longer}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def without(text: str) -> str:
        found = [one for one in pattern.finditer(name_key(text)) if one[0] in keys]
        if not found:
            return text
        # A letter's key can be longer or shorter than the letter.
        starts = accumulate((len(name_key(letter)) for letter in text), initial=0)
        in_text = {start: at for at, start in enumerate(starts)}
        for one in reversed(found):
            if one.start() in in_text and one.end() in in_text:
                start, end = in_text[one.start()], in_text[one.end()]
                word = text[start:end]
                if not (one[0] in sparing and word.islower() and word not in names):
                    text = text[:start] + ERASED_NAME + text[end:]
        return text

    return without


def _erase_from_log(stored: StoredGame, without: Callable[[str], str]) -> bool:
    """Says whether anything was changed."""
    logged = select(LogEntry.id, LogEntry.summary).filter_by(game_id=stored.id)
    changes = [
        {"id": id_, "summary": erased, "phrase": None}
        for id_, text in db.session.execute(logged)
        if text and (erased := without(text)) != text
    ]
    if changes:
        db.session.execute(update(LogEntry), changes)
    return bool(changes)


def _delete_photos(league: League, photos: Iterable[str]) -> None:
    """From each organiser's library, unless something else of theirs uses the picture."""
    for photo in photos:
        for user in organisers.of(league):
            with suppress(RefusalError):
                media_uses.delete_unused(user, photo.rpartition("/")[2])

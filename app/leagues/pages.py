"""What the templates of a league's page are given."""

import datetime
from functools import cached_property, reduce
from typing import NamedTuple

from babel.dates import format_date, format_skeleton

from app.club import service as club
from app.leagues import reports, signing_up
from app.leagues.models import League, SignUp, StoredSeason
from app.scoring import sign_ups
from app.scoring.options import options_of
from app.scoring.seasons import season_of
from elements import formats
from languages import _, current, ngettext, ordinal
from league import Adjustment, Member, Season
from league.words import about_formula, finish_in_words, rules_in_words

_MOST_BARS = 20


class Page:
    """A league and one of its seasons, with the league's way of writing things."""

    def __init__(self, league: League, stored: StoredSeason | None) -> None:
        self.league, self.stored, self.options = league, stored, options_of(league)
        has_own_look = self.options.logo or self.options.brand
        self.logo = self.options.logo if has_own_look else club.details().logo
        self.brand = self.options.brand or club.brand()

    @cached_property
    def season(self) -> Season | None:
        return season_of(self.stored) if self.stored else None

    @property
    def rules(self) -> list[str]:
        return list(rules_in_words(self.season.rules, self.points)) if self.season else []

    @property
    def about_formula(self) -> str:
        return about_formula(self.season.rules.formula) if self.season else ""

    @property
    def fund(self) -> str:
        return reports.fund_in_words(self.stored) if self.stored and self.options.show_money else ""

    def points(self, number: float) -> str:
        return reports.write_points(self.league, number)

    def total(self, number: float) -> str:
        points = self.points(number)
        if self.season and self.season.rules.total == "average":
            return _("{points} on average", points=points)
        # gettext has no form for fractions, and the one for two suits them best.
        whole = int(number) if number == int(number) else 2
        return ngettext("{count} point", "{count} points", whole, count=points)

    def money(self, minor: int, currency: str) -> str:
        shown = minor and self.options.show_money
        return formats.money(minor, currency, self.options.locale) if shown else ""

    @property
    def locale_of_dates(self) -> str:
        """The league's own, unless the reader would not know its names of months."""
        own = self.options.locale
        return own if own.partition("_")[0] == current().code else current().locale

    def day(self, date: datetime.date) -> str:
        return format_date(date, "medium", self.locale_of_dates)

    ordinal = staticmethod(ordinal)

    @staticmethod
    def initials(name: str) -> str:
        first, *others = (word.lstrip("(")[:1] for word in name.split())
        return "".join([first, *others[-1:]]).upper()

    @staticmethod
    def hue(name: str) -> int:
        """The same as on the TV, in web/stage/cells/avatar.ts."""
        return reduce(lambda hue, letter: (hue * 31 + ord(letter) * 47) % 360, name, 0)


class OwnSignUp(NamedTuple):
    id: int
    name: str
    waits: int | None  # their place on the waiting list


class ComingNight(NamedTuple):
    id: int
    heading: str
    name: str
    when: str
    price: str
    taken: int
    cap: int | None
    waiting: int
    own: list[OwnSignUp]
    removed: list[SignUp]  # this browser's, whom an organiser took off the list


def coming_nights(page: Page, author: str) -> list[ComingNight]:
    return [_coming(page, one, author) for one in signing_up.coming(page.league)]


def _coming(page: Page, coming: signing_up.Coming, author: str) -> ComingNight:
    night, settings, locale = coming.night, coming.game.settings, page.options.locale
    everyone = sign_ups.of(night)
    waits = {one.id: at for at, one in enumerate(sign_ups.waiting(coming.game, everyone), 1)}
    own = [one for one in everyone if one.author == author]
    planned, start = season_of(night.season).rules.planned_nights, settings.start_time
    number = reports.night_numbers(night.season)[night.id]
    day = format_skeleton("MMMEd", night.date, locale=page.locale_of_dates)
    time = formats.time_of_day(start.hour, start.minute, locale) if start else ""
    is_planned = planned and number <= planned
    heading = _("Night {number} of {planned}") if is_planned else _("Night {number}")
    return ComingNight(
        id=night.id,
        heading=heading.format(number=number, planned=planned),
        name=night.name,
        when=" · ".join(filter(None, [day, time, night.venue])),
        price=page.money(settings.buy_in.total, settings.currency),
        taken=sign_ups.places_taken(coming.game),
        cap=night.cap,
        waiting=len(waits),
        own=[OwnSignUp(one.id, one.name, waits.get(one.id)) for one in own if not one.left],
        removed=[one for one in own if one.left == sign_ups.REMOVED],
    )


class MemberNight(NamedTuple):
    id: int
    number: int
    date: datetime.date
    finish: str
    points: float | None  # None if the formula has no value
    working: str
    counts: bool
    is_live: bool
    prize: str


class MemberSeason(NamedTuple):
    member: Member
    standing: reports.StandingView | None
    among: int
    nights: list[MemberNight]  # the newest first
    bars: list[tuple[int, MemberNight | None]]  # the season's latest nights, by number
    adjustments: list[Adjustment]


def member_season(page: Page, stored: StoredSeason, member_id: int) -> MemberSeason | None:
    """None for someone whom the season's tables do not name."""
    season, table = season_of(stored), reports.table_of(stored, None, live=True)
    if (member := season.members.get(member_id)) is None:
        return None
    numbers, finished = reports.night_numbers(stored), {one.night.id for one in season.nights}
    scores = [one.scores[member.id] for one in table.nights if member.id in one.scores]
    counting = {score.night.id for score in season.counted(scores)}
    own = {}
    for scored in table.nights:
        night, score = scored.night, scored.scores.get(member.id)
        if result := score.result if score else scored.unscored.get(member.id):
            own[night.id] = MemberNight(
                id=night.id,
                number=numbers.get(night.id, 0),
                date=night.date,
                finish=finish_in_words(result.place, result.tied, night.outcome.field),
                points=score.points if score else None,
                working=reports.explained(stored, score) if score else scored.fault or "",
                counts=night.id in counting,
                is_live=night.id not in finished,
                prize=page.money(result.won, night.outcome.currency),
            )
    standing = next((one for one in table.standings if one.member == member.id), None)
    if not (standing or own):
        return None
    latest = (one.night.id for one in table.nights[-_MOST_BARS:])
    return MemberSeason(
        member=member,
        standing=standing,
        among=len(table.standings),
        nights=list(own.values())[::-1],
        bars=[(numbers.get(id_, 0), own.get(id_)) for id_ in latest],
        adjustments=season.adjustments.get(member.id, []),
    )

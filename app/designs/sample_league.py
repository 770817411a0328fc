"""A made-up season, so that any host can design a screen of standings."""

import datetime
from functools import cache

from app.scoring.seasons import Table
from league import Member, Night, Outcome, Result, Rules, Season
from tournament import Club

_NAMES = (
    *("Priya", "Marcus", "Zoë", "Tom", "Ana", "Jun", "Lee", "Dana", "Sam", "Noor"),
    *("Alexandra", "Ravi", "Mira", "Jonas", "Kim", "Ali", "Lena"),
)
_NIGHTS = 7


def in_a_league(club: Club) -> Club:
    return club.but(league="Riverside Card Club", season="Winter League", has_standings=True)


@cache
def sample_table() -> Table:
    members = {id_: Member(id_, name) for id_, name in enumerate(_NAMES)}
    season = Season(
        Rules(qualifying=6, qualifying_for="the final"), members, map(_night, range(_NIGHTS))
    )
    return Table(season, None, False)


def _night(number: int) -> Night:
    field = len(_NAMES)  # a prime, so that each multiple deals out every place
    results = (Result(id_, (id_ + number) * (number + 2) % field + 1) for id_ in range(field))
    outcome = Outcome(field=field, buy_in=0, currency="USD", results=()).with_results(results)
    return Night(number, "", datetime.date.fromordinal(1 + number), "", 1, outcome)

"""A season's table with nothing cached, and what a league adds to a knockout."""

import datetime
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from app.accounts import service as accounts
from app.core.config import Config
from app.db.connection import db, transaction
from app.factory import create_app
from app.leagues import reports
from app.leagues.models import StoredNight, StoredSeason
from app.scoring import leagues, members
from app.scoring.options import LeagueOptions
from app.server import collect_less
from bench import server
from bench.fanout import audience_of
from league import OUTCOME_FORMAT, READY_FORMULAS, RULES_FORMAT, Outcome, Result, Rules

MEMBERS, NIGHTS, FIELD = 500, 200, 50
ROUNDS = 7
KNOCKOUTS = 40
SCREENS = 100
RULES = Rules(
    formula=READY_FORMULAS[1].formula, best_of=10, knockout_points=1, tie_breaks=("wins",)
)


def _nights(count: int, among: int) -> Iterator[tuple[datetime.date, list[Result]]]:
    """Each result names its member by a number from 0."""
    random = Random(1)
    for number in range(count):
        results = [
            Result(who, place, 1, random.randrange(3), 2000 * random.choice((1, 1, 2, 3)))
            for place, who in enumerate(random.sample(range(among), FIELD), 1)
        ]
        yield datetime.date(2020, 1, 1) + datetime.timedelta(number), results


@contextmanager
def _season(scale: int, on_postgres: bool) -> Iterator[StoredSeason]:
    with (
        TemporaryDirectory() as data,
        server.new_database(on_postgres) as database,
        create_app(Config(Path(data), database)).app_context(),
    ):
        owner = accounts.add_user("Bench", "a long password")
        with transaction():
            league = leagues.add(owner, "Bench", LeagueOptions())
            known = members.enrol(league, (f"Smith {n}" for n in range(scale * MEMBERS)))
            ids = [member.id for member in known.values()]
            season = StoredSeason(league=league, name="Season", rules=RULES_FORMAT.write(RULES))
            for date, results in _nights(scale * NIGHTS, len(ids)):
                theirs = tuple(one._replace(member=ids[one.member]) for one in results)
                outcome = Outcome(field=FIELD, buy_in=2000, currency="USD", results=theirs)
                written = OUTCOME_FORMAT.write(outcome)
                db.session.add(
                    StoredNight(season=season, name="", date=date, venue="", outcome=written)
                )
        yield season
        db.session.close()
        db.engine.dispose()


def table_ms(scale: int, on_postgres: bool = False) -> float:
    """The least processor time, from the database to the rows of the answer."""
    taken = []
    with _season(scale, on_postgres) as season:
        for _ in range(ROUNDS):
            with transaction():
                leagues.touch(season.league)  # so that nothing is cached
            began = time.process_time()
            reports.table_of(season, None, live=False)
            taken.append(1000 * (time.process_time() - began))
    return min(taken)


def _played_season(api: server.Api) -> int:
    league = api.post("/leagues", {"name": "Bench"})["id"]
    body = {"name": "Season", **RULES.model_dump()}
    season: int = api.post(f"/leagues/{league}/seasons", body)["id"]
    for date, results in _nights(NIGHTS, MEMBERS):
        rows = (f"{date},{one.place},Smith {one.member},20" for one in results)
        api.post(f"/seasons/{season}/import", "\n".join(["Date,Place,Name,Buy-in", *rows]).encode())
    return season


def knockout_ms(api: server.Api) -> tuple[float, float]:
    """From the command to the last screen, outside the league and in it, taking turns."""
    season, names = _played_season(api), [f"Smith {n}" for n in range(FIELD)]
    times: tuple[list[float], list[float]] = [], []
    for _ in range(ROUNDS):
        games: list[server.Game] = [
            api.post("/games", {"name": "Friday", "season": one}) for one in (None, season)
        ]
        paths = [server.commands_of(game) for game in games]
        for path in paths:
            api.post(path, {"type": "register_many", "names": names})
            api.post(path, {"type": "start"})
        audiences = [audience_of(api, game, SCREENS) for game in games]
        for out in range(1, KNOCKOUTS + 1):
            for path, audience, taken in zip(paths, audiences, times, strict=True):
                bust = {"type": "bust", "player": f"p{out}", "by": f"p{FIELD}"}
                taken.append(audience.timed(partial(api.send, path, bust))[0])
                api.answer()
        for audience in audiences:
            audience.close()
        for path in paths:
            api.post(path, {"type": "finish"})  # or the next round's table would count it as live
    return statistics.median(times[0]), statistics.median(times[1])


def main() -> None:
    on_postgres = server.options(__doc__).parse_args().postgres
    collect_less()
    usual, large = table_ms(1, on_postgres), table_ms(10, on_postgres)
    print(f"| {MEMBERS} members, {NIGHTS} nights | Ten times both | Growth |\n|---|---|---|")
    print(f"| {usual:.0f} ms | {large:.0f} ms | {large / usual:.1f}× |\n")
    with server.signed_in(on_postgres) as api:
        outside, inside = knockout_ms(api)
    print("| A knockout outside a league | In one | Ratio |\n|---|---|---|")
    print(f"| {outside:.1f} ms | {inside:.1f} ms | {inside / outside:.2f}× |")


if __name__ == "__main__":
    main()

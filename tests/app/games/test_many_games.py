"""An install in its fifth year: lists that read no game, and undo points that stay small."""

import json
import random
from html import unescape

import pytest
from sqlalchemy import func, select, update

from app.db.connection import db, transaction
from app.games import models
from app.games.models import LogEntry, StoredGame
from tests.support.media_files import flag, saved


def home(host, query=""):
    page = host.client.get(f"/{query}").text
    return json.loads(unescape(page.partition('data-boot="')[2].partition('"')[0]))


def names(host, query=""):
    return [card["values"]["event.name"] for card in home(host, query)["games"]]


def test_the_home_page_is_paged_and_keeps_the_archive_apart(host):
    games = [host.new_game(f"Night {n}") for n in range(27)]
    host.call("PUT", f"/games/{games[0]['id']}/archive", {"archived": True})

    assert names(host) == [f"Night {n}" for n in range(26, 2, -1)]
    assert names(host, "?page=2") == ["Night 2", "Night 1"]
    assert [home(host, page)["hasOlder"] for page in ("", "?page=2")] == [True, False]
    assert (home(host)["archived"], names(host, "?archive")) == (1, ["Night 0"])
    assert names(host, "?page=99999999999999999999") == []
    assert len(host.call("GET", "/games")["games"]) == 27


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("CAFE", ["Friday"]),
        ("2027-01 friday", ["Friday"]),
        ("Jan 15, 2027", ["Friday"]),
        ("january", ["Friday"]),
        ("Feb 15", []),
        ("100%25", ["100% fun"]),
        ('"le café"', ["Friday"]),
        ("“Friday”, « café »", ["Friday"]),
        ("_", []),
        pytest.param("_" * 30_000, [], id="longer than SQLite's patterns"),
        ("%00old", []),
    ],
)
def test_a_search_finds_names_venues_and_dates_as_they_are_now(host, search, found):
    host.new_game("100% fun")
    game = host.do(
        host.new_game("Old", venue="Le Café", date="2027-01-15"), "rename", name="Friday"
    )
    host.do(host.do(game, "rename", name="Slip"), "undo")
    assert names(host, f"?search={search}") == found


def test_the_longest_name_and_venue_are_stored_and_found(host):
    syllables = [chr(code) for code in random.Random(0).sample(range(0xAC01, 0xD7A3), 240)]
    name, venue = "".join(syllables[:120]), "".join(syllables[120:])
    host.new_game(name, venue=venue)
    assert names(host, f"?search={name[:3]}") == [name]


def test_no_list_reads_more_games_than_it_shows(host, monkeypatch):
    photo = host.upload(saved(flag(), "PNG"))
    for number in range(30):
        game = host.do(host.new_game(f"Night {number}"), "register", name="Ana")
        host.do(game, "set_photo", player="p1", photo=photo)
    read, real = set(), models._lately_written.read
    monkeypatch.setattr(models._lately_written, "read", lambda *a: read.add(a[0]) or real(*a))

    def games_read(path):
        read.clear()
        assert host.client.get(path).status_code == 200
        return len(read)

    paths = "/", "/layouts", "/layouts/new", "/api/v1/games", "/api/v1/media"
    assert list(map(games_read, paths)) == [24, 1, 1, 0, 0]
    uses = host.call("GET", "/media")["items"][0]["uses"]
    assert uses[-4:] == [*(f"the game “Night {n}”" for n in (29, 28, 27)), "older games"]


def test_a_game_that_another_process_changed_is_read_afresh(app, host):
    game = host.new_game("Ours")
    with app.app_context(), transaction():
        db.session.execute(
            update(StoredGame).values(state=func.replace(StoredGame.state, "Ours", "Theirs"))
        )
    assert host.read(game)["values"]["event.name"] == "Theirs"


def test_a_finished_games_undo_points_are_small_and_lose_nothing(app, host):
    game = host.new_game()
    seen = [host.do(game, "register", name=f'Zoë "}}, {n}') for n in range(20)]
    seen += [host.do(game, "bust", player=f"p{n}", by="p1") for n in range(2, 21)]
    seen.append(host.do(game, "pay_out", player="p1", paid=True))
    with app.app_context():
        points = db.session.scalar(select(func.sum(func.length(LogEntry.undo_point))))
        assert points < db.session.scalar(select(func.length(StoredGame.state)))

    for earlier in reversed(seen[:-1]):
        undone = host.do(game, "undo")
        assert (undone["players"], undone["payouts"]) == (earlier["players"], earlier["payouts"])

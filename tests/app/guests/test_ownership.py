"""What a visitor made stays theirs, and goes only when it has long been unused."""

import re

import pytest

from app.accounts import service as accounts
from app.games import service as games
from app.guests import service as guests
from app.housekeeping import Housekeeper
from app.uploads import service as uploads
from tests.support.forms import submit
from tests.support.samples import noise, picture
from tests.support.serving import PASSWORD, Clock, Visitor
from tests.support.tvs import Tv, pair

DAY = 86_400


class Calendar:
    """Days that pass with Feltcast running."""

    def __init__(self, app, clock):
        self._clocks = clock, Clock()
        self.keeper = Housekeeper(app, elapsed=self._clocks[1])

    def passes(self, days):
        for clock in self._clocks:
            clock.advance(days * DAY)
        self.keeper.run_once()


@pytest.fixture
def calendar(app, clock):
    return Calendar(app, clock)


def bank(visitor, host, *players):
    table = host.call("POST", "/cash-games", {"name": "Cash", "players": players}, 201)
    code = host.call("GET", f"/cash-games/{table['id']}/handoff")["code"]
    return visitor.call("POST", "/cash-games/restore", {"code": code}, 201)


def with_codes(visitor):
    return visitor.call("POST", f"/games/{visitor.quick_clock()['id']}/codes")


def sign_in(visitor):
    assert submit(visitor.client, "/sign-in", name="Hana", password=PASSWORD).status_code == 303


def opens(app, path):
    return app.test_client().get(path, environ_base={"REMOTE_ADDR": path}).status_code == 200


def ids(who, kind="games"):
    return {game["id"] for game in who.call("GET", f"/{kind}")["games"]}


@pytest.mark.parametrize("every", [7, 80])
def test_a_clock_and_a_table_in_use_stay_theirs(app, host, calendar, every):
    visitor = Visitor(app)
    game, table = visitor.quick_clock(), bank(visitor, host)
    for _ in range(240 // every):
        calendar.passes(every)
        assert '"manager"' in visitor.client.get(f"/d/{game['publicCode']}").text
    assert ids(visitor, "cash-games") == {table["id"]}


def test_what_nobody_opens_is_removed_and_logged(app, host, calendar, caplog):
    visitors, kept = [Visitor(app), Visitor(app)], host.new_game()
    opened, forgotten = (visitor.quick_clock() for visitor in visitors)
    ref, table = visitors[1].upload(picture()), bank(visitors[1], host)
    calendar.passes(60)
    app.test_client().get(f"/d/{opened['publicCode']}")
    calendar.passes(30)
    assert caplog.text == ""

    calendar.passes(1)
    assert [opens(app, f"/d/{game['publicCode']}") for game in (kept, opened)] == [True, True]
    gone = ref, f"/d/{forgotten['publicCode']}", f"/c/{table['publicCode']}"
    assert [opens(app, path) for path in gone] == [False] * 3
    assert f"quick clock 'Poker Tournament' (game {forgotten['id']})" in caplog.text
    assert f"cash game (number {table['id']})" in caplog.text


@pytest.mark.parametrize("made_under_it", [False, True])
def test_a_wrong_date_deletes_nothing_however_long_it_lasts(app, host, clock, made_under_it):
    visitor, calendar = Visitor(app), Calendar(app, clock)
    clock.advance(-365 * DAY * made_under_it)
    game, table = visitor.quick_clock(), bank(visitor, host)
    clock.advance(365 * DAY)
    Housekeeper(app).run_once()  # as after a restart
    calendar.passes(30)
    assert (ids(visitor), ids(visitor, "cash-games")) == ({game["id"]}, {table["id"]})


def test_the_first_clock_after_months_with_no_visitor_is_new(app, calendar):
    calendar.passes(200)
    game = Visitor(app).quick_clock()
    calendar.passes(1)
    assert opens(app, f"/d/{game['publicCode']}")


def test_two_processes_do_not_count_a_day_twice(app, clock):
    game, both = Visitor(app).quick_clock(), [Calendar(app, clock), Calendar(app, clock)]
    for calendar in both * 2:
        calendar.passes(40)
    assert opens(app, f"/d/{game['publicCode']}")


def test_unloading_puts_away_that_clock_alone_until_its_code_is_loaded(app, host):
    visitor = Visitor(app)
    kept, away, table = visitor.quick_clock(), with_codes(visitor), bank(visitor, host)
    visitor.call("POST", f"/games/{away['id']}/unload")
    assert (ids(visitor), ids(visitor, "cash-games")) == ({kept["id"]}, {table["id"]})
    visitor.do(away, "start", 404)

    visitor.load(away["editCode"])
    visitor.call("DELETE", f"/games/{away['id']}")


def test_a_clock_with_no_edit_code_cannot_be_unloaded_out_of_reach(app):
    visitor = Visitor(app)
    game = visitor.quick_clock()
    visitor.call("POST", f"/games/{game['id']}/unload")
    assert ids(visitor) == {game["id"]}


def test_an_unloaded_clock_keeps_its_picture_when_its_maker_has_gone(app, calendar):
    visitor = Visitor(app)
    game, ref = with_codes(visitor), visitor.upload(picture())
    visitor.do(game, "configure", settings={"classic": {"background": ref}})
    visitor.call("POST", f"/games/{game['id']}/unload")
    for _ in range(2):
        calendar.passes(60)
        assert opens(app, f"/d/{game['publicCode']}")
    assert opens(app, ref)


@pytest.mark.parametrize("reopened", ["after unloading", "in another browser"])
def test_signing_in_keeps_a_clock_that_was_reopened_by_its_code(app, host, calendar, reopened):
    maker = Visitor(app)
    game = with_codes(maker)
    if reopened == "after unloading":
        maker.call("POST", f"/games/{game['id']}/unload")
    browser = maker if reopened == "after unloading" else Visitor(app)
    browser.load(game["editCode"])
    assert browser.read(game)["keptDays"] == 90
    sign_in(browser)
    calendar.passes(200)
    assert host.read(game)["keptDays"] is None


def test_a_helper_who_signs_in_does_not_take_the_clock_from_its_maker(app, host):
    maker, helper = Visitor(app), Visitor(app)
    game = with_codes(maker)
    helper.load(game["editCode"])
    sign_in(helper)
    host.call("DELETE", f"/games/{game['id']}", status=403)
    maker.call("DELETE", f"/games/{game['id']}")


def test_signing_in_keeps_a_paired_tv(app, host):
    visitor, tv = Visitor(app), Tv(app)
    game = visitor.quick_clock()
    pair(visitor, game, tv)
    sign_in(visitor)
    assert tv.scene["tv"]["game"] == game["publicCode"]


def test_a_tv_paired_while_its_clock_was_unloaded_goes_with_the_clock(app, calendar):
    maker, helper, tv = Visitor(app), Visitor(app), Tv(app)
    game = with_codes(maker)
    helper.load(game["editCode"])
    maker.call("POST", f"/games/{game['id']}/unload")
    pair(helper, game, tv)
    maker.load(game["editCode"])
    for _ in range(2):
        calendar.passes(60)
        maker.client.get(f"/d/{game['publicCode']}")
    assert tv.scene["tv"]["game"] == game["publicCode"]


def link_phone(app, game, phone):
    with app.app_context():
        owner = games.with_public_code(game["publicCode"]).owner
        secret = accounts.issue_token(owner, accounts.Kind.PHONE_LINK)
    submit(phone.client, f"/d/{game['publicCode']}/host/{secret}")


def test_a_linked_phone_that_signs_in_does_not_shut_the_laptop_out(app, host):
    laptop, phone = Visitor(app), Visitor(app)
    game = laptop.quick_clock()
    link_phone(app, game, phone)
    sign_in(phone)
    laptop.do(game, "start")
    assert ids(host) == {game["id"]}


def test_a_linked_phone_keeps_its_own_games_to_itself(app, host):
    laptop, phone = Visitor(app), Visitor(app)
    game, its_own, table = laptop.quick_clock(), phone.quick_clock(), bank(phone, host)
    link_phone(app, game, phone)
    sign_in(laptop)
    assert (ids(phone), ids(phone, "cash-games")) == ({game["id"], its_own["id"]}, {table["id"]})
    assert ids(host) == {game["id"]}


@pytest.mark.parametrize("page", ["/sign-in", "/clock"])
def test_a_visitor_has_a_list_of_everything_of_theirs(app, host, clock, page):
    visitor, paths = Visitor(app), []
    for count in range(2, 7):
        clock.advance(60)
        paths.append(f"/c/{bank(visitor, host, *'ABCDEF'[:count])['publicCode']}")
        clock.advance(60)
        game = visitor.do(visitor.quick_clock(), "set_entries", count=count)
        paths.append(f"/d/{game['publicCode']}")
    visitor.call("PUT", f"/games/{game['id']}/archive", {"archived": True})
    listed = re.findall(
        r'href="(/[cd]/\w+)">.*?<small>(.*?) · <time', visitor.client.get(page).text, re.S
    )
    assert [path for path, _ in listed] == [*paths[-2::-1], paths[-1]]
    assert [detail for _, detail in (*listed[:2], listed[-1])] == [
        "Cash game · 6 players",
        "Clock · 5 entries",
        "Archived clock · 6 entries",
    ]


def visitor_at(app, address):
    visitor = Visitor(app)
    visitor.client.environ_base["REMOTE_ADDR"] = address
    visitor.quick_clock()
    return visitor


def test_fresh_cookies_get_no_more_uploads(app, host, clock):
    for size, status in enumerate([201, 201, 201, 429], start=1):
        visitor = visitor_at(app, "192.0.2.1")
        visitor.call("POST", "/media", picture(size=(size, 1)), status)
    assert visitor.call("GET", "/media")["uploadsLeft"] == 0
    visitor_at(app, "192.0.2.2").upload(picture("blue"))
    clock.advance(DAY)
    visitor.upload(picture("green"))


def test_visitors_share_one_allowance_of_disk(app, host, monkeypatch):
    pictures = [noise(100, seed) for seed in range(5)]
    monkeypatch.setattr(uploads, "VISITORS_BYTES", len(pictures[0]) * 5 // 2)
    host.upload(pictures[0])
    first, second, third = (visitor_at(app, f"192.0.2.{n}") for n in (1, 2, 3))
    first.upload(pictures[1]), second.upload(pictures[2])
    assert "Sign in" in third.call("POST", "/media", pictures[3], 429)["error"]["message"]
    host.upload(pictures[4])
    sign_in(first)
    third.upload(pictures[3])


def test_visitors_share_one_allowance_of_games(app, host, monkeypatch):
    monkeypatch.setattr(guests, "MOST_GAMES", 2)
    host.new_game(), Visitor(app).quick_clock(), bank(Visitor(app), host)
    assert "no room" in Visitor(app).call("POST", "/clocks", {}, 409)["error"]["message"]
    host.call("POST", "/clocks", {}, 201)

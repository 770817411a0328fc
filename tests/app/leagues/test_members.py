"""Members, a host's own list, and who may see them."""

import json
import re
import zlib
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from sqlalchemy import select

from app.accounts import service as accounts
from app.db.connection import db
from app.games import service as games
from app.games.models import SAMPLE, StoredGame, game_of
from app.games.sample import sample_game
from tests.support.leagues import League, finish, player
from tests.support.samples import picture
from tests.support.serving import Host, Visitor
from tournament import Settings


@pytest.fixture
def league(host):
    return League(host)


def regulars(host, query=""):
    return [one["name"] for one in host.call("GET", f"/regulars{query}")["regulars"]]


def change(league, whom, status=200, **body):
    return league.host.call("PATCH", f"/members/{league.member(whom)}", body, status)


def test_importing_members_buys_nobody_in_and_adds_each_once(host, league):
    game = league.plan()
    for _ in range(2):
        league.call("POST", "/members", {"names": ["Zoë", "Ana", "zoe"]})
    assert (league.names(), host.read(game)["players"]) == (["Ana", "Zoë"], [])


def test_a_renamed_member_keeps_their_id_results_and_old_spelling(host, league):
    old, id_ = league.play("Bob", "Ana"), league.member("Bob")
    change(league, "Bob", name="Robert", addSpelling="Bobby")
    league.play("bob", "Ana")
    league.play("Bobby", "Ana")
    assert (league.table()[0], league.member("Robert")) == (("Robert", 6), id_)
    assert "merge them" in change(league, "Ana", 409, name="BOB")["error"]["message"]

    change(league, "Robert", removeSpelling="Bob")
    host.do(old, "rename", name="Corrected")
    host.do(old, "set_photo", player=player(old, "Bob"), photo=host.upload(picture()))
    assert (league.table()[0], league.names()) == (("Robert", 6), ["Ana", "Robert"])


def test_merging_and_undoing_it(host, league):
    league.play("Bob", "Ana")
    league.play("Robert", "Ana", "Rob")
    before, bob, rob = league.table(), league.member("Bob"), league.member("Rob")
    host.call("PUT", f"/members/{rob}/merge", {"into": bob})
    for _ in range(2):
        host.call("PUT", f"/members/{bob}/merge", {"into": league.member("Robert")})
    assert league.table() == [("Robert", 5), ("Ana", 3)]
    assert league.members()[1]["spellings"] == ["Bob", "Rob"]
    host.call("PUT", f"/members/{league.member('Robert')}/merge", {"into": bob}, 409)

    for id_ in (bob, rob):
        host.call("DELETE", f"/members/{id_}/merge")
    assert league.table() == before


def test_namesakes_are_two_members_and_a_re_entry_is_one(host, league):
    game = league.plan("Tom", "Ana")
    host.do(game, "register", name="Tom", someoneElse=True)
    host.do(game, "bust", player="p2")
    host.do(game, "register", name="ana")
    for out in ("p3", "p4"):
        host.do(game, "bust", player=out)
    assert league.table() == [("Tom", 4), ("Ana", 3), ("Tom (2)", 2)]


def test_a_mistake_leaves_no_member_but_anyone_known_elsewhere_stays(host, league):
    league.call("POST", "/members", {"names": ["Ana"]})
    game = league.plan("Ana", "Boo", "Cy")
    league.plan("Cy")
    host.do(game, "name_player", player="p2", name="Bo")
    host.do(game, "register", name="Di")
    host.do(game, "undo")
    assert league.names() == ["Ana", "Bo", "Cy"]
    for _ in range(2):
        host.do(game, "undo")
    assert league.names() == ["Ana", "Cy"]


def test_a_members_photo_comes_to_the_game_and_cannot_be_deleted_meanwhile(host, league):
    league.call("POST", "/members", {"names": ["Ana"]})
    photo = host.upload(picture())
    change(league, "Ana", photo=photo)
    refusal = host.call("DELETE", f"/media/{photo.rpartition('/')[2]}", status=409)
    assert "Ana’s photo in “Riverside”" in refusal["error"]["message"]
    assert league.plan("Ana")["players"][0]["photo"] == photo


def everything_stored(app):
    with app.app_context():
        rows = [
            row for table in db.metadata.sorted_tables for row in db.session.execute(select(table))
        ]
    cells = [cell for row in rows for cell in row]
    return repr(
        [zlib.decompress(c) if isinstance(c, bytes) and c[:1] == b"x" else c for c in cells]
    )


def test_erasing_leaves_the_results_their_shape_and_the_name_nowhere(app, host, league):
    game = league.play("Quentin", "Quentin Blake", "Ana")
    league.play("Ana", "Quinnie")
    host.do(league.plan(), "expect", names=["Quentin"])
    host.do(game, "set_photo", player="p1", photo=host.upload(picture(), "Quentin.png"))
    host.call(
        "PUT", f"/members/{league.member('Quinnie')}/merge", {"into": league.member("Quentin")}
    )

    host.call("DELETE", f"/members/{league.member('Quentin')}")

    expected = [("Former member", 4), ("Ana", 3), ("Quentin Blake", 2)]
    assert (league.table(), league.names()) == (expected, ["Ana", "Quentin Blake"])
    assert not re.findall("(?i)quentin(?! blake)|quinnie", everything_stored(app))
    assert host.uploads() == []
    host.do(game, "set_place", player="p3", place=2)
    assert league.table() == [("Ana", 4), ("Former member", 4), ("Quentin Blake", 1)]


def test_erasing_reaches_reasons_messages_and_the_list_that_a_game_filled_first(app, host, league):
    game = host.do(host.new_game(), "register_many", names=["Quentin", "Quentin Blake"])
    host.do(game, "send_message", text="Happy birthday, Quentin!")
    host.call("PUT", f"/games/{game['id']}/season", {"season": league.season})
    for whom, reason in (("Quentin", "Quentin was late"), ("Quentin Blake", "Quentin Blake dealt")):
        body = {"member": league.member(whom), "points": 1, "reason": reason}
        league.in_season("POST", "/adjustments", body, 201)

    host.call("DELETE", f"/members/{league.member('Quentin')}")

    assert not re.findall("(?i)quentin(?! blake)", everything_stored(app))
    reasons = {one["reason"] for one in league.in_season("GET")["adjustments"]}
    assert reasons == {"Former member was late", "Quentin Blake dealt"}


def test_an_old_page_cannot_erase_whom_a_member_has_been_merged_into(host, league):
    league.play("Robert", "Bob")
    bob, robert = league.member("Bob"), league.member("Robert")
    host.call("PUT", f"/members/{bob}/merge", {"into": robert})
    refusal = host.call("DELETE", f"/members/{bob}", status=409)
    assert "merged into Robert" in refusal["error"]["message"]
    assert league.names() == ["Robert"]
    for id_ in (robert, robert, bob):
        host.call("DELETE", f"/members/{id_}")


def test_correcting_merged_members_night_gives_what_was_typed(host, league):
    game = league.play("Bob", "Robert", "Ana")
    host.call("DELETE", f"/games/{game['id']}")
    night, bob = f"/nights/{league.nights()[0]['id']}/results", league.member("Bob")
    robert = league.member("Robert")
    host.call("PATCH", f"{night}/{robert}", {"knockouts": 2})
    host.call("PUT", f"/members/{bob}/merge", {"into": robert})
    for typed in (1, 3):
        shown = host.call("PATCH", f"{night}/{robert}", {"knockouts": typed})["results"]
        assert shown[0]["knockouts"] == typed
    host.call("PATCH", f"{night}/{robert}", {"place": 3}, 409)
    host.call("DELETE", f"/members/{bob}/merge")
    assert [one["knockouts"] for one in league.standings()] == [2, 1, 0]


def test_the_door_offers_the_games_own_league_without_the_retired(host, league):
    home = host.do(host.new_game(), "register", name="Uncle Ted")
    game = league.plan("Ana", "Bo")
    change(league, "Bo", retired=True)
    assert regulars(host, f"?game={game['id']}") == ["Ana"]
    assert regulars(host, f"?game={home['id']}") == ["Uncle Ted"]
    assert regulars(host) == ["Uncle Ted", "Ana"]


def test_the_own_list_has_no_sample_players_and_is_never_shared(app, host):
    with app.app_context():
        sample = games.create(accounts.find_user("Hana"), sample_game(Settings()), SAMPLE)
    host.do({"id": sample.id}, "register", name="Ana")
    host.do({"id": sample.id}, "bust", player="p1")
    assert (regulars(host), host.call("GET", "/leagues")["leagues"]) == (["Ana"], [])

    boot = re.search('data-boot="(.*?)"', host.client.get("/leagues").text)[1]
    own = f"/leagues/{json.loads(unescape(boot))['ownList']}"
    Host(app, "Cleo", admin=False)
    host.call("POST", f"{own}/seasons", {"name": "Winter"}, 409)
    host.call("POST", f"{own}/organisers", {"name": "Cleo"}, 409)
    host.call("PATCH", own, {"public": True}, 409)
    (ana,) = host.call("GET", f"{own}/members")["members"]
    host.call("DELETE", f"/members/{ana['id']}")
    assert "Ana" not in re.findall(r"\w+", everything_stored(app))


def test_two_doors_at_once_make_one_member(app, host, league):
    doors = [league.plan() for _ in range(4)]

    def let_in(game):
        headers, body = (
            {"Authorization": f"Bearer {host.token}"},
            {"type": "register", "name": "Ana"},
        )
        path = f"/api/v1/games/{game['id']}/commands"
        return app.test_client().post(path, json=body, headers=headers).status_code

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(let_in, doors)) == {200}
    assert league.names() == ["Ana"]


def test_organisers_run_its_games_and_nobody_else_sees_its_members(app, host, league):
    cleo, dan = (Host(app, name, admin=False) for name in ("Cleo", "Dan"))
    league.call("POST", "/organisers", {"name": "cleo"})
    league.call("POST", "/members", {"names": ["Secret Sam"]})
    game, visitor = league.plan(), Visitor(app)
    host.call("POST", f"/games/{game['id']}/hosts", {"name": "Dan"})
    visitor.load(host.call("POST", f"/games/{game['id']}/codes")["editCode"])

    cleo.do(game, "register", name="Ana")
    assert [one["id"] for one in cleo.call("GET", "/games")["games"]] == [game["id"]]
    assert regulars(cleo, f"?game={game['id']}") == ["Secret Sam", "Ana"]
    for outsider in (dan, visitor):
        assert regulars(outsider) == regulars(outsider, f"?game={game['id']}") == []
    dan.call("POST", "/games", {"name": "Mine", "season": league.season}, 404)
    dan.call("PUT", f"/games/{game['id']}/season", {"season": None}, 404)
    assert dan.call("POST", f"/games/{game['id']}/again", {}, 201)["season"] is None


def test_a_removed_organiser_keeps_no_way_in_and_the_league_loses_nothing(app, host, league):
    cleo = Host(app, "Cleo", admin=False)
    (_, organiser) = league.call("POST", "/organisers", {"name": "Cleo"})["organisers"]
    past, hers, mine = (
        league.play("Ana", "Bo", by=cleo),
        league.plan("Ana", "Bo", by=cleo),
        league.plan(),
    )
    cleo.show(hers, {"screens": [{"root": {"cell": {"text": "Cleo’s own"}}}]})
    code = cleo.call("POST", f"/games/{mine['id']}/codes")["editCode"]

    league.call("DELETE", f"/organisers/{organiser['id']}")

    assert [one["id"] for one in cleo.call("GET", "/games")["games"]] == [past["id"]]
    cleo.call("POST", "/clocks/load", {"code": code}, 404)
    cleo.do(past, "undo")
    finish(host, hers, "Ana", "Bo")
    assert league.table() == [("Ana", 4), ("Bo", 2)]
    shown = host.call("GET", f"/layouts/{host.read(hers)['layout']}")
    assert "Cleo’s own" in json.dumps(shown, ensure_ascii=False)


def test_erasing_finds_a_name_in_any_case(host, league):
    league.play("Quentin", "Quentin Blake")
    body = {"member": league.member("Quentin"), "points": 1, "reason": "quentin, quentin blake"}
    league.in_season("POST", "/adjustments", body, 201)
    host.call("DELETE", f"/members/{league.member('Quentin')}")
    assert league.in_season("GET")["adjustments"][0]["reason"] == "Former member, quentin blake"


def test_a_namesake_never_takes_the_member_of_someone_else_in_the_game(host, league):
    game = league.plan("Tom", "Ana")
    host.do(game, "register", name="Tom", someoneElse=True)
    host.do(game, "name_player", player="p1", name="Tim")
    host.do(game, "register", name="Tom", someoneElse=True)
    for out in ("p4", "p3", "p2"):
        host.do(game, "bust", player=out)
    assert league.table() == [("Tim", 4), ("Ana", 3), ("Tom (2)", 2), ("Tom (3)", 1)]


def test_coming_back_under_another_spelling_is_the_same_member(host, league):
    game = league.plan("Robert", "Ana", "Cy")
    change(league, "Robert", addSpelling="Bob")
    host.do(game, "bust", player="p1")
    host.do(game, "register", name="Bob")
    assert league.names() == ["Ana", "Cy", "Robert"]


def test_namesakes_stay_apart_in_whatever_order_they_are_named(host, league):
    game = league.plan("Tim", "Tom", "Ana")
    host.do(game, "name_player", player="p1", name="Tom")
    for out in ("p3", "p2"):
        host.do(game, "bust", player=out)
    assert league.table() == [("Tom (2)", 3), ("Tom", 2), ("Ana", 1)]


def test_a_namesake_who_follows_a_refund_is_not_the_one_who_stayed(host, league):
    game = league.plan("Ana", "Tom")
    host.do(game, "register", name="Tom", someoneElse=True)
    host.do(game, "refund", player="p2")
    host.do(game, "register", name="Tom", someoneElse=True)
    for out in ("p1", "p3"):
        host.do(game, "bust", player=out)
    assert league.table() == [("Tom (3)", 3), ("Tom (2)", 2), ("Ana", 1)]


def photos(league):
    return {one["name"]: one["photo"] for one in league.members()}


@pytest.fixture
def faces(host):
    return [host.upload(picture(size=(size, size))) for size in (20, 30)]


@pytest.mark.parametrize("has_one", [True, False])
def test_correcting_a_name_gives_nobody_another_members_photo(host, league, faces, has_one):
    own = {"Ana": faces[0], "Bo": faces[1] if has_one else None}
    league.call("POST", "/members", {"names": [*own]})
    for name, photo in own.items():
        change(league, name, photo=photo)
    game = league.plan("Ana")

    corrected = host.do(game, "name_player", player="p1", name="Bo")
    assert (photos(league), corrected["players"][0]["photo"]) == (own, own["Bo"])
    undone = host.do(game, "undo")
    assert (photos(league), undone["players"][0]["photo"]) == (own, own["Ana"])


def test_a_photo_follows_a_name_that_was_mistyped(host, league, faces):
    game = host.do(league.plan(), "register", name="Anna", photo=faces[0])
    corrected = host.do(game, "name_player", player="p1", name="Ana")
    assert (photos(league), corrected["players"][0]["photo"]) == ({"Ana": faces[0]}, faces[0])


def test_an_older_photo_in_a_game_does_not_replace_a_members_new_one(host, league, faces):
    past = host.do(league.plan(), "register", name="Ana", photo=faces[0])
    change(league, "Ana", photo=faces[1])
    game = host.call("POST", f"/games/{past['id']}/again", {"players": True}, 201)
    assert photos(league) == {"Ana": faces[1]}
    host.do(game, "register", name="Ana")
    assert photos(league) == {"Ana": faces[1]}


def test_the_erased_never_become_a_member(host, league):
    game = league.play("Ana", "Bo", "Cy")
    for name in ("Ana", "Bo"):
        host.call("DELETE", f"/members/{league.member(name)}")
    for season in (None, league.season):
        host.call("PUT", f"/games/{game['id']}/season", {"season": season})
    assert (league.names(), league.table()) == (["Cy"], [("Cy", 1)])


def test_erasing_finds_a_name_however_it_was_typed(app, host, league):
    league.call("POST", "/members", {"names": ["Quéntin O’Hara"]})
    game = league.plan("Ana")
    host.do(game, "register", name="quentin o'hara")
    host.do(game, "refund", player="p2")
    host.call("DELETE", f"/members/{league.member('Quéntin O’Hara')}")
    assert not re.findall("(?i)ntin o", everything_stored(app))


def test_erasing_takes_the_name_out_of_the_reason_for_an_adjustment(app, host, league):
    league.play("Ana", "Quentin")
    gift = {"member": league.member("Ana"), "points": 5, "reason": "Dealt in place of Quentin"}
    league.in_season("POST", "/adjustments", gift, 201)
    host.call("DELETE", f"/members/{league.member('Quentin')}")
    assert "Quentin" not in everything_stored(app)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("Will", "Former member will pay, Former member’s word"),
        ("will", "Former member Former member pay, Former member’s word"),
    ],
)
def test_erasing_leaves_a_word_that_is_not_written_as_the_name(host, league, name, left):
    league.play("Ana", name)
    body = {"member": league.member("Ana"), "points": 1, "reason": "Will will pay, WILL’s word"}
    league.in_season("POST", "/adjustments", body, 201)
    host.call("DELETE", f"/members/{league.member(name)}")
    assert league.in_season("GET")["adjustments"][0]["reason"] == left


def test_erasing_leaves_a_message_that_has_the_name_only_as_a_word(app, host, league):
    texts = "Pizza will come at nine", "Well played, Will"
    games = [host.do(league.plan("Will"), "send_message", text=text) for text in texts]
    host.call("DELETE", f"/members/{league.member('Will')}")
    with app.app_context():
        kept, gone = (game_of(db.session.get_one(StoredGame, one["id"])).message for one in games)
    assert (kept.text, gone) == (texts[0], None)

"""Play again, dates and the regulars."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.samples import picture
from tests.support.serving import Host


def again(host, game, **body):
    return host.call("POST", f"/games/{game['id']}/again", body, 201)


def test_the_same_players_are_expected_once_each_with_their_photos(host):
    game, photo = host.new_game(players=2), host.upload(picture())
    host.do(game, "register", name="Tom")
    host.do(game, "register", name="Tom", someoneElse=True, photo=photo)
    host.do(game, "bust", player="p3")
    host.do(game, "register", player="p3")
    host.do(game, "expect", names=["Ana"])

    made = again(host, game, players=True)

    people = [(one["name"], one.get("photo")) for one in made["expected"]]
    assert people == [("Tom", None), ("Tom", photo), ("Ana", None)]
    assert (made["players"], made["summary"]["taken"]) == ([], 0)


def test_the_proposal_is_used_only_if_it_is_sent(host):
    game = host.new_game("Week 7", date="2027-01-14", venue="The Crown")
    path = f"/games/{game['id']}/again"
    assert host.call("GET", f"{path}?today=2027-02-01")["date"] == "2027-02-04"
    assert "date such as" in host.call("GET", f"{path}?today=soon", status=400)["error"]["message"]
    proposed = host.call("GET", path)

    again(host, game, name=proposed["name"], date=proposed["date"])
    again(host, game)

    listed = {(g["name"], g["date"], g["venue"]) for g in host.call("GET", "/games")["games"]}
    assert listed == {
        ("Week 7", "2027-01-14", "The Crown"),
        ("Week 8", "2027-01-21", "The Crown"),
        ("Week 7", None, "The Crown"),
    }


def test_presses_with_one_id_make_one_game(app, host):
    game = host.new_game()

    def press(_):
        path, headers = (
            f"/api/v1/games/{game['id']}/again",
            {"Authorization": f"Bearer {host.token}"},
        )
        return app.test_client().post(path, json={"id": "tap"}, headers=headers).json["id"]

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(press, range(4)))) == 1
    again(host, game, id="another")
    assert len(host.call("GET", "/games")["games"]) == 3


def test_the_hosts_carry_over_but_not_the_edit_code_or_a_disabled_account(app, host):
    game = host.new_game()
    cleo, _, eddy = (Host(app, name, admin=False) for name in ("Cleo", "Dan", "Eddy"))
    for name in ("Cleo", "Dan"):
        host.call("POST", f"/games/{game['id']}/hosts", {"name": name})
    host.call("PATCH", "/accounts/3", {"disabled": True})
    code = host.call("POST", f"/games/{game['id']}/codes", {})["editCode"]
    eddy.call("POST", "/clocks/load", {"code": code})

    assert cleo.call("GET", f"/games/{game['id']}/again")["coHosts"] == ["Hana"]
    for maker, other in ((host, cleo), (cleo, host)):
        made = again(maker, game)
        other.do(made, "start")
        eddy.do(made, "start", 404)
    host.do(again(eddy, game), "start", 404)


def test_a_co_host_is_told_that_a_private_layout_stays_behind(app, host):
    game, cleo = host.new_game(), Host(app, "Cleo", admin=False)
    host.call("POST", f"/games/{game['id']}/hosts", {"name": "Cleo"})
    host.do(game, "use_layout", layout=host.call("POST", "/layouts/neon/copy", status=201)["id"])
    told = [who.call("GET", f"/games/{game['id']}/again")["keepsLayout"] for who in (host, cleo)]
    assert told == [True, False]


def test_a_quick_clock_is_dated_by_its_makers_time_zone(host):
    host.call("POST", "/clocks", {"timeZone": "Asia/Tokyo"}, 201)
    assert host.call("GET", "/games")["games"][0]["date"] == "2027-01-16"


def test_someone_who_was_only_expected_is_a_regular_and_takes_no_photo_away(host, clock):
    photo = host.upload(picture())
    host.do(host.new_game(), "register", name="Ana", photo=photo)
    clock.advance(1)
    host.do(host.new_game(), "expect", names=["Ana", "Bo"])
    assert host.call("GET", "/regulars")["regulars"] == [
        {"name": "Ana", "photo": photo},
        {"name": "Bo", "photo": None},
    ]

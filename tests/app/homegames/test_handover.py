"""Handing a cash game over on the same install."""

from homegame.handoff import handoff_code, read_code
from tests.support.serving import Host

BUY_IN = {"type": "buy_in", "player": "Ana", "amount": 2000}


def offered(host):
    path = f"/cash-games/{host.call('POST', '/cash-games', {'name': 'Friday'}, 201)['id']}"
    host.call("POST", f"{path}/commands", BUY_IN)
    return path, {"code": host.call("GET", f"{path}/handoff")["code"]}


def test_the_old_table_closes_and_an_entry_made_after_the_link_moves_too(app, host):
    old, link = offered(host)
    host.call("POST", f"{old}/commands", BUY_IN)
    bo = Host(app, "Bo", admin=False)
    new = bo.call("POST", "/cash-games/restore", link, 201)
    assert (new["moneyIn"], new["movedTo"]) == (4000, None)
    assert host.call("GET", old)["movedTo"] == new["publicCode"]
    assert host.call("GET", "/cash-games")["games"][0]["handedOver"]
    for command in (BUY_IN, {"type": "undo"}):
        assert "handed over" in str(host.call("POST", f"{old}/commands", command, 409))
    assert bo.call("POST", "/cash-games/restore", link, 201)["id"] == new["id"]

    bo.call("DELETE", f"/cash-games/{new['id']}")
    assert host.call("POST", f"{old}/commands", BUY_IN)["moneyIn"] == 6000


def test_the_bank_can_be_handed_back(app, host):
    _, link = offered(host)
    bo = Host(app, "Bo", admin=False)
    second = f"/cash-games/{bo.call('POST', '/cash-games/restore', link, 201)['id']}"
    back = {"code": bo.call("GET", f"{second}/handoff")["code"]}
    third = host.call("POST", "/cash-games/restore", back, 201)
    assert (bo.call("GET", second)["movedTo"], third["movedTo"]) == (third["publicCode"], None)


def test_a_code_that_the_banker_did_not_give_closes_nothing(app, host):
    old, link = offered(host)
    lookalike = handoff_code(read_code(link["code"]), host.call("GET", old)["publicCode"] + ".0")
    Host(app, "Bo", admin=False).call("POST", "/cash-games/restore", {"code": lookalike}, 201)
    assert host.call("GET", old)["movedTo"] is None

"""The administrator's work, and what a host does with their own account."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from app.accounts import service as accounts
from app.db.connection import db
from tests.support.forms import csrf, is_in, submit
from tests.support.serving import PASSWORD, Host, Visitor

HOUR, DAY = 3600, 86_400
NEW = "a brand new one"


@pytest.fixture
def olu(app, host):
    return Host(app, "Olu", admin=False)


def sign_in(app, name, password=PASSWORD):
    client = app.test_client()
    submit(client, "/sign-in", name=name, password=password)
    return client


def account(host, name):
    listed = host.call("GET", "/accounts")["accounts"]
    return next(f"/accounts/{one['id']}" for one in listed if one["name"] == name)


def invitation(host, **body):
    return urlsplit(host.call("POST", "/invitations", body, 201)["link"]["url"]).path


def reset_link(host, name):
    made = host.call("POST", f"{account(host, name)}/reset-link", status=201)
    return urlsplit(made["link"]["url"]).path


def opens(app, link):
    return app.test_client().get(link).status_code == 200


def test_the_list_has_accounts_and_no_visitors(app, host, olu):
    Visitor(app).quick_clock()
    listed = host.call("GET", "/accounts")["accounts"]
    assert [(one["name"], one["admin"], one["you"]) for one in listed] == [
        ("Hana", True, True),
        ("Olu", False, False),
    ]
    for nobody in (3, 2**40):
        host.call("PATCH", f"/accounts/{nobody}", {"admin": True}, 404)


def test_the_last_working_administrator_stays(host, olu):
    hana, other = account(host, "Hana"), account(host, "Olu")
    host.call("PATCH", other, {"admin": True, "disabled": True})
    for change in ({"admin": False}, {"disabled": True}):
        assert "only administrator" in str(host.call("PATCH", hana, change, 409))
    host.call("PATCH", other, {"disabled": False})
    host.call("PATCH", hana, {"admin": False})
    host.call("GET", "/accounts", status=403)
    olu.call("GET", "/accounts")


def test_two_administrators_cannot_unmake_each_other_at_once(app, host):
    ada = Host(app, "Ada")
    moves = [(host, account(host, "Ada")), (ada, account(host, "Hana"))]

    def unmake(move):
        return move[0].client.patch(f"/api/v1{move[1]}", json={"admin": False}).status_code

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(unmake, moves)) in ([200, 403], [200, 409])


def test_a_former_administrators_links_stop(app, host):
    ada = Host(app, "Ada")
    links = [invitation(ada), reset_link(ada, "Hana"), invitation(host)]
    host.call("PATCH", account(host, "Ada"), {"admin": False})
    assert [opens(app, link) for link in links] == [False, False, True]


def test_a_disabled_account_has_no_way_in_until_it_is_enabled(app, host, olu):
    browser, link, game = sign_in(app, "Olu"), reset_link(host, "Olu"), olu.new_game()
    host.call("PATCH", account(host, "Olu"), {"disabled": True})
    assert (is_in(browser), is_in(olu.client), opens(app, link)) == (False, False, False)
    assert "disabled" in submit(browser, "/sign-in", name="Olu", password=PASSWORD).text
    assert "disabled" not in submit(browser, "/sign-in", name="Olu", password="wrong").text
    host.call("POST", f"{account(host, 'Olu')}/reset-link", status=409)
    assert opens(app, f"/d/{game['publicCode']}")

    host.call("PATCH", account(host, "Olu"), {"disabled": False})
    assert (is_in(browser), is_in(olu.client), is_in(sign_in(app, "Olu"))) == (False, True, True)


def test_an_invitation_makes_one_ordinary_account(app, host):
    link, first, second = invitation(host, name="For Bo"), app.test_client(), app.test_client()
    waiting = csrf(second, link)
    assert submit(first, link, name="hana", password=NEW).status_code == 409
    assert submit(first, link, name="Bo", password="short").status_code == 400
    assert submit(first, link, name="Bo", password=NEW).status_code == 303
    assert (is_in(first), first.get("/admin").status_code) == (True, 403)

    late = second.post(link, data={"csrf_token": waiting, "name": "Cy", "password": NEW})
    assert (late.status_code, is_in(second)) == (404, False)
    assert host.call("GET", "/accounts")["invitations"] == []


def test_of_those_who_use_an_invitation_at_once_only_one_joins(app, host):
    link = invitation(host)
    clients = [app.test_client() for _ in range(4)]
    forms = [
        {"csrf_token": csrf(client, link), "name": f"Guest {n}", "password": NEW}
        for n, client in enumerate(clients)
    ]
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda client, form: client.post(link, data=form), clients, forms)
    assert sorted(answer.status_code for answer in answers) == [303, 404, 404, 404]


def test_an_invitation_can_be_revoked_and_lasts_a_week(app, clock, host):
    kept = invitation(host)
    clock.advance(1)
    revoked = invitation(host)
    host.call("DELETE", f"/invitations/{host.call('GET', '/accounts')['invitations'][0]['id']}")
    clock.advance(7 * DAY - 2)
    assert (opens(app, kept), opens(app, revoked)) == (True, False)
    clock.advance(1)
    assert not opens(app, kept)
    assert host.call("GET", "/accounts")["invitations"] == []


def test_an_invitation_does_not_stand_for_the_administrator_who_made_it(app, host):
    secret = invitation(host).rpartition("/")[2]
    assert not opens(app, f"/reset/{secret}")
    assert not opens(app, f"/d/{host.new_game()['publicCode']}/host/{secret}")
    as_token = {"Authorization": f"Bearer {secret}"}
    assert app.test_client().get("/api/v1/games", headers=as_token).status_code == 401


def test_links_hold_an_address_that_a_phone_can_reach(host):
    made = host.client.post("/api/v1/invitations", json={}, base_url="http://feltcast.test")
    assert made.json["link"]["url"].startswith("http://feltcast.test/invitation/")


def test_a_reset_link_sets_the_password_once_and_signs_others_out(app, host, olu):
    earlier, link, phone = sign_in(app, "Olu"), reset_link(host, "Olu"), app.test_client()
    assert submit(phone, link, password="short").status_code == 400
    assert is_in(earlier)
    assert submit(phone, link, name="Hana", password=NEW).status_code == 303
    assert (is_in(phone), is_in(earlier), opens(app, link)) == (True, False, False)
    assert [is_in(sign_in(app, "Olu", tried)) for tried in (PASSWORD, NEW)] == [False, True]
    assert (is_in(olu.client), is_in(host.client), is_in(sign_in(app, "Hana"))) == (
        False,
        True,
        True,
    )


def test_only_the_newest_reset_link_works_and_only_for_a_day(app, clock, host, olu):
    older, newer = reset_link(host, "Olu"), reset_link(host, "Olu")
    clock.advance(DAY - 1)
    assert (opens(app, older), opens(app, newer)) == (False, True)
    clock.advance(1)
    assert not opens(app, newer)


def test_sign_up_is_off_until_it_is_opened_and_keeps_a_visitors_clock(app, host):
    visitor = Visitor(app)
    game = visitor.quick_clock()
    assert "/sign-up" not in visitor.client.get("/sign-in").text
    assert (
        submit(visitor.client, "/sign-in", "/sign-up", name="Bo", password=NEW).status_code == 403
    )

    host.call("PUT", "/house", {"signUp": True})
    assert "/sign-up" in visitor.client.get("/sign-in").text
    assert submit(visitor.client, "/sign-up", name="Bo", password=NEW).status_code == 303
    assert visitor.read(game)["keptDays"] is None
    visitor.call("GET", "/accounts", status=403)


def test_one_address_gets_ten_tries_at_signing_up_an_hour(app, clock, host):
    host.call("PUT", "/house", {"signUp": True})

    def sign_up(name):
        return submit(app.test_client(), "/sign-up", name=name, password=NEW).status_code

    assert [sign_up(name) for name in ["Bo", "bo", *["\0"] * 8, "Cy"]] == [
        303,
        409,
        *[400] * 8,
        429,
    ]
    clock.advance(HOUR)
    assert sign_up("Cy") == 303


def test_changing_a_password_signs_out_only_the_other_browsers(app, host):
    here, there = sign_in(app, "Hana"), sign_in(app, "Hana")
    headers = {"X-CSRFToken": csrf(here, "/")}
    for current, password, status in (("wrong", NEW, 400), (PASSWORD, "short", 400)):
        body = {"current": current, "password": password}
        assert here.put("/api/v1/password", json=body, headers=headers).status_code == status
    assert is_in(there)

    here.put("/api/v1/password", json={"current": PASSWORD, "password": NEW}, headers=headers)
    assert (is_in(here), is_in(there), is_in(host.client)) == (True, False, False)
    assert [is_in(sign_in(app, "Hana", tried)) for tried in (PASSWORD, NEW)] == [False, True]


@pytest.mark.parametrize("keep", [{}, {"keepTokens": True}])
def test_changing_a_password_ends_other_tokens_unless_asked_not_to(app, host, keep):
    other = {
        "Authorization": f"Bearer {host.call('POST', '/tokens', {'name': 'B'}, 201)['secret']}"
    }
    host.call("PUT", "/password", {"current": PASSWORD, "password": NEW, **keep})
    assert is_in(host.client)
    assert app.test_client().get("/api/v1/games", headers=other).status_code == (
        200 if keep else 401
    )


def test_guessing_the_current_password_is_slowed_from_any_address(clock, host):
    for n in range(10):
        host.client.environ_base["REMOTE_ADDR"] = f"127.0.0.{n + 2}"
        host.call("PUT", "/password", {"current": "wrong", "password": NEW}, 400)
    host.call("PUT", "/password", {"current": PASSWORD, "password": NEW}, 429)
    clock.advance(60)
    host.call("PUT", "/password", {"current": PASSWORD, "password": NEW})


def test_a_token_is_shown_once_and_stops_when_it_is_revoked(app, clock, host, olu):
    clock.advance(60)
    made, script = host.call("POST", "/tokens", {"name": "Buttons"}, 201), app.test_client()
    script.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {made['secret']}"
    listed = host.call("GET", "/tokens")["tokens"]
    assert [(one["name"], one["createdAt"]) for one in listed] == [
        ("Buttons", clock()),
        (None, clock() - 60_000),
    ]
    assert made["secret"] not in str(listed)

    olu.call("DELETE", f"/tokens/{listed[0]['id']}", status=404)
    assert is_in(script)
    host.call("DELETE", f"/tokens/{listed[0]['id']}")
    assert (is_in(script), is_in(host.client)) == (False, True)


def test_passwords_tokens_and_links_are_stored_only_as_hashes(app, host):
    with app.app_context():
        accounts.add_user("Olu", PASSWORD)  # every `Host` has a copy of one hash
    with sign_in(app, "Hana").session_transaction() as session:
        secrets = [session["_user_id"], host.token]
    secrets.append(host.call("POST", "/tokens", {"name": "Buttons"}, 201)["secret"])
    secrets += [link.rpartition("/")[2] for link in (invitation(host), reset_link(host, "Olu"))]
    with app.app_context():
        secrets.append(accounts.issue_token(accounts.find_user("Hana"), accounts.Kind.PHONE_LINK))
        rows = [
            row for table in db.metadata.sorted_tables for row in db.session.execute(table.select())
        ]
        stored = str([tuple(row) for row in rows])
        hashes = [user.password_hash for user in accounts.all_users()]

    assert "Buttons" in stored
    assert [secret for secret in (*secrets, PASSWORD) if secret in stored] == []
    assert all(hashlib.sha256(secret.encode()).hexdigest() in stored for secret in secrets)
    assert [one.partition(":")[0] for one in set(hashes)] == ["scrypt", "scrypt"]  # so, salted

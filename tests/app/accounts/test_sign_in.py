import time
from urllib.parse import urlsplit

import pytest
from flask.sessions import SecureCookieSessionInterface

from app.accounts import service as accounts
from app.accounts.models import Token
from app.db import backups
from app.db.connection import db
from tests.support.forms import csrf, is_in, submit
from tests.support.serving import PASSWORD, Visitor

DAY = 86_400
OPEN_TO_ALL = {
    "openapi.describe",
    "backups.read_restore",
    "layouts_api.read_schema",
    "clocks.make_quick_clock",
    "clocks.load_code",
    *("polls.give_own_answer", "polls.withdraw_own_answer", "cash_games.take_over"),
}


def signed_in(app):
    client = app.test_client()
    assert submit(client, "/sign-in", name="hana", password=PASSWORD).status_code == 303
    return client


@pytest.fixture
def setup_link(app):
    with app.app_context():
        return f"/setup/{accounts.setup_secret()}"


def test_the_set_up_link_works_once(app, setup_link):
    first, second = app.test_client(), app.test_client()
    waiting = csrf(second, setup_link)
    assert "one-time link" in first.get("/", follow_redirects=True).text
    assert first.get("/setup/guess").status_code == 404

    short = submit(first, setup_link, name="Hana", password="short")
    assert (short.status_code, "at least 8" in short.text) == (400, True)
    assert submit(first, setup_link, name="Hana", password=PASSWORD).location == "/"
    assert len(first.get("/api/v1/games/1").json["players"]) == 9

    assert app.test_client().get(setup_link).location == "/sign-in"
    late = second.post(setup_link, data={"csrf_token": waiting, "name": "X", "password": PASSWORD})
    assert (late.status_code, is_in(second)) == (404, False)


def test_every_api_route_refuses_a_stranger_and_a_wrong_token(app, host):
    host.new_game()
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/api/") and rule.endpoint not in OPEN_TO_ALL:
            path = rule.build(dict.fromkeys(rule.arguments, 1) | {"table": "nights"}, False)[1]
            (method,) = rule.methods - {"HEAD", "OPTIONS"}
            for headers in ({}, {"Authorization": "Bearer wrong"}):
                response = app.test_client().open(path, method=method, json={}, headers=headers)
                assert (path, response.status_code) == (path, 401)
                assert set(response.json["error"]) == {"message", "path"}


def test_pages_send_a_stranger_to_sign_in_and_then_back(app, host):
    client = app.test_client()
    page = client.get("/layouts").location
    assert submit(client, page, name="Hana", password=PASSWORD).location == "/layouts"


@pytest.mark.parametrize("onward", ["//example.test", "https://example.test", "/\\example.test"])
def test_signing_in_never_leads_off_the_site(app, host, onward):
    page = f"/sign-in?next={onward}"
    assert submit(app.test_client(), page, name="Hana", password=PASSWORD).location == "/"


def test_wrong_passwords_are_refused_and_then_slowed(app, host):
    client = app.test_client()
    tries = [submit(client, "/sign-in", name="Hana", password="wrong") for _ in range(11)]
    assert [response.status_code for response in tries] == [400] * 10 + [429]
    assert not is_in(client)


def test_a_cookie_needs_its_csrf_token(app, host):
    client, path = signed_in(app), f"/api/v1/games/{host.new_game()['id']}/commands"
    for token, status in (("", 403), ("forged", 403), (csrf(client, "/"), 200)):
        response = client.post(path, json={"type": "start"}, headers={"X-CSRFToken": token})
        assert response.status_code == status
    assert client.post("/sign-out").status_code == 403


def test_a_stale_token_is_renewed_only_for_a_caller_that_could_send_the_header(app, host):
    client, path = signed_in(app), f"/api/v1/games/{host.new_game()['id']}/commands"
    refused = client.post(path, json={"type": "start"}, headers={"X-CSRFToken": "stale"})
    assert "CSRF" not in refused.text
    renewed = {"X-CSRFToken": refused.headers["X-CSRFToken"]}
    assert client.post(path, json={"type": "start"}, headers=renewed).status_code == 200
    # Another site's form comes without the cookie, and a new cookie would sign the host out.
    forged = app.test_client().post("/api/v1/clocks", json={})
    assert forged.status_code == 403
    assert not {"X-CSRFToken", "Set-Cookie"} & set(forged.headers.keys())


def test_signing_out_ends_the_session_on_the_server_too(app, host):
    client, copied = signed_in(app), app.test_client()
    copied.set_cookie("feltcast", client.get_cookie("feltcast").value)
    assert is_in(copied)
    submit(client, "/", to="/sign-out")
    assert (is_in(client), is_in(copied)) == (False, False)


def test_a_new_password_signs_browsers_out_and_ends_tokens(app, host):
    client = signed_in(app)
    with app.app_context():
        accounts.set_password(accounts.find_user("Hana"), "another one")
    assert (is_in(client), is_in(host.client)) == (False, False)


def test_no_secret_is_stored_as_it_was_given(app, host, tmp_path):
    with app.app_context():
        backups.write(db.engine, tmp_path / "everything", tmp_path)
    stored = (tmp_path / "everything").read_bytes()
    assert b"Hana" in stored
    assert host.token.encode() not in stored
    assert PASSWORD.encode() not in stored


@pytest.fixture
def phone_link(host):
    game = host.new_game()
    response = host.client.post(
        f"/api/v1/games/{game['id']}/phone-link", base_url="http://feltcast.test"
    )
    return urlsplit(response.json["url"]).path


def test_the_phone_link_signs_one_phone_in(app, phone_link):
    phone, neighbour = app.test_client(), app.test_client()
    previewed = csrf(neighbour, phone_link)
    assert "manager" in phone.get(submit(phone, phone_link).location).text
    assert neighbour.post(phone_link, data={"csrf_token": previewed}).status_code == 404
    assert (is_in(phone), is_in(neighbour)) == (True, False)


def test_a_preview_that_asks_only_for_headers_does_not_spend_the_phone_link(app, phone_link):
    previewer, phone = app.test_client(), app.test_client()
    assert previewer.head(phone_link).status_code == 200
    assert submit(phone, phone_link).status_code == 303
    assert (is_in(phone), is_in(previewer)) == (True, False)


def test_a_monitor_that_asks_only_for_headers_is_no_wrong_password(app, host):
    monitor = app.test_client()
    assert {monitor.head("/sign-in").status_code for _ in range(11)} == {200}
    assert is_in(signed_in(app))


def test_a_sign_in_ends_thirty_days_after_its_last_use(app, host, clock):
    client = signed_in(app)
    for _ in range(3):
        clock.advance(30 * DAY - 1)
        response = client.get("/api/v1/games")
        assert (response.status_code, "feltcast=" in response.headers["Set-Cookie"]) == (200, True)
    assert "Set-Cookie" not in client.get("/api/v1/games").headers
    clock.advance(30 * DAY)
    assert not is_in(client)


@pytest.mark.parametrize("days", [365, -365])
def test_a_wrong_date_signs_nobody_out_for_good(app, host, clock, monkeypatch, days):
    client, real = signed_in(app), time.time
    clock.advance(days * DAY)
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda: real() + days * DAY)
        client.get("/clock")
        newer = signed_in(app)
    clock.advance(-days * DAY)
    assert (is_in(client), is_in(newer)) == (True, days > 0)


def test_a_cookie_from_the_first_release_still_signs_its_browser_in(app, host):
    visitor = Visitor(app)
    game = visitor.quick_clock()
    with visitor.client.session_transaction() as session:
        released = {"_permanent": True, "token": session["_user_id"]}
    browser = app.test_client()
    signer = SecureCookieSessionInterface().get_signing_serializer(app)
    browser.set_cookie("feltcast", signer.dumps(released))
    assert browser.get(f"/api/v1/games/{game['id']}").status_code == 200
    submit(browser, "/sign-in", "/sign-out")
    assert (is_in(browser), is_in(visitor.client)) == (False, False)


def test_a_wrong_bearer_token_is_not_made_good_by_a_cookie(app, host):
    headers = {"Authorization": "Bearer wrong"}
    assert signed_in(app).get("/api/v1/games", headers=headers).status_code == 401


def test_another_programs_cookie_does_not_hide_a_bearer_token(host):
    host.client.set_cookie("remember_token", "1|0123")
    host.call("GET", "/games")


def test_files_do_not_depend_on_the_cookie(app, host):
    assert "Cookie" not in signed_in(app).get("/static/display.js").vary


def test_only_the_newest_expired_sessions_are_kept(app, host, clock):
    with app.app_context():
        for _ in range(105):
            accounts.issue_token(accounts.find_user("Hana"), accounts.Kind.SESSION)
            clock.advance(31 * DAY)
        assert db.session.query(Token).filter_by(kind="session").count() == 101


def test_the_phone_link_expires_and_is_no_api_token(app, clock, phone_link):
    as_token = {"Authorization": f"Bearer {phone_link.split('/')[-1]}"}
    assert app.test_client().get("/api/v1/games", headers=as_token).status_code == 401
    clock.advance(300)
    assert "expired" in app.test_client().get(phone_link).text


def test_a_spectator_needs_only_the_code_however_it_is_typed(app, host):
    code = host.new_game()["publicCode"].lower()
    response = app.test_client().get(f"/d/{code[:4]}-{code[4:]}")
    assert response.status_code == 200
    assert "manager" not in response.text
    assert "csrf" not in response.text
    assert "Set-Cookie" not in response.headers
    assert "No game has this code" in app.test_client().get("/d/WRONG").text

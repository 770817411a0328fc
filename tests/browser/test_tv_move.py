"""A TV moves to the install's name. Chromium is told where that leads; nothing is announced."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from app import server
from app.club.address import local_names, own_name
from scripts import chromium
from tests.support.browsing import Screens, button, desk, is_live_with
from tests.support.serving import Served, wait_until

NAME = "feltcast.local"


@pytest.fixture
def served(data_folder, database):
    served = Served(data_folder, database=database)
    announce(served, "127.0.0.1")
    yield served
    served.stop()


@pytest.fixture
def network(browser, served):
    """Makes the screens of a network on which the names lead to the given addresses."""
    with ExitStack() as stack:

        def where(leads_to, shared_name=None):
            rules = f"MAP {name_of(served)} {leads_to}, MAP {NAME} {shared_name or leads_to}"
            rules += ", MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2"
            own = browser.browser_type.launch(
                executable_path=chromium.installed(),
                args=["--no-proxy-server", f"--host-resolver-rules={rules}"],
            )
            stack.callback(own.close)
            made.append(Screens(own, served.url, served.cookie_of, sparing=True))
            return made[-1]

        made = []
        yield where
    assert [error for screens in made for error in screens.errors] == []


def announce(served, *ips):
    with served.app.app_context():
        announced = {name: list(ips) for name in local_names() if ips}
    served.app.extensions["feltcast"].local_names.ips = announced


def name_of(served):
    with served.app.app_context():
        return own_name()


def named(served):
    return f"http://{name_of(served)}:{served.port}/tv"


def code_on(tv):
    return tv.locator("#pairing").get_attribute("data-pairing-code")


def paired_before_the_name(screens, served, host, game):
    announce(served)
    tv = screens.blank()
    tv.goto("/tv")
    host.call("POST", f"/games/{game['id']}/screens", {"code": code_on(tv)})
    is_live_with(tv, host, game)
    announce(served, "127.0.0.1")
    return tv


def open_until(tv, address, arrives_at):
    tv.goto(address, wait_until="commit")
    tv.wait_for_url(arrives_at)


def test_a_paired_tv_moves_and_finds_the_server_at_next_weeks_address(network, served, host):
    game = host.new_game()
    tv = paired_before_the_name(network("127.0.0.1"), served, host, game)
    open_until(tv, "/tv", named(served))
    is_live_with(tv, host, game)
    kept = tv.context.storage_state()
    tv.close()

    served.stop()
    served._listener = server.listen("127.0.0.2", served.port)
    served.start()
    host.use(served.app)
    announce(served, "127.0.0.2")
    tv = network("127.0.0.2").blank(storage_state=kept)
    tv.goto(named(served))
    is_live_with(tv, host, game)

    # Opened at the new numbers, where it has no cookie, it is still the same TV.
    open_until(tv, f"http://127.0.0.2:{served.port}/tv", named(served))
    is_live_with(tv, host, game)
    assert len(host.call("GET", f"/games/{game['id']}/screens")["screens"]) == 1


def test_a_tv_finds_its_own_feltcast_after_another_takes_the_shared_name(
    network, served, host, tmp_path
):
    game, tv = host.new_game(), network("127.0.0.1").blank()
    open_until(tv, f"http://{NAME}:{served.port}/tv", named(served))
    host.call("POST", f"/games/{game['id']}/screens", {"code": code_on(tv)})
    kept, home_page = tv.context.storage_state(), tv.url

    other = Served(tmp_path / "other")
    try:
        assert name_of(other) != name_of(served)
        tv = network("127.0.0.1", f"127.0.0.1:{other.port}").blank(storage_state=kept)
        tv.goto(home_page)
        is_live_with(tv, host, game)
    finally:
        other.stop()


def test_a_pairing_code_and_the_pages_options_come_along(network, served, host):
    game, tv = host.new_game(), network("127.0.0.1").blank()
    announce(served)
    tv.goto("/tv")
    code = code_on(tv)
    announce(served, "127.0.0.1")
    open_until(tv, "/tv?device=desktop", f"{named(served)}?device=desktop")
    assert code_on(tv) == code
    host.call("POST", f"/games/{game['id']}/screens", {"code": code})
    is_live_with(tv, host, game)


@pytest.mark.parametrize("leads", ["nowhere", "to another Feltcast"])
def test_a_tv_stays_if_the_name_leads(leads, network, served, host, tmp_path):
    game, other = host.new_game(), Served(tmp_path / "other")
    try:
        screens = network("~NOTFOUND" if leads == "nowhere" else f"127.0.0.1:{other.port}")
        tv = paired_before_the_name(screens, served, host, game)
        with tv.expect_event(
            "requestfailed", lambda request: "/tv/proof/" in request.url
        ) as failed:
            tv.reload()
        assert ("NAME_NOT_RESOLVED" in failed.value.failure) == (leads == "nowhere")
        is_live_with(tv, host, game)
        assert tv.url == f"{served.url}/tv"
    finally:
        other.stop()


@pytest.mark.parametrize("since", ["a press", "a while"])
def test_a_late_answer_moves_no_tv_after(since, network, served, host):
    game, held = host.new_game(), []
    tv = paired_before_the_name(network("127.0.0.1"), served, host, game)
    tv.clock.install()
    tv.route("**/tv/proof/*", lambda route: held.append(route))
    tv.reload()
    wait_until(lambda: tv.title() and held)
    if since == "a press":
        tv.keyboard.press("ArrowDown")
    else:
        tv.clock.fast_forward(9000)
    with tv.expect_request_finished(lambda request: "/tv/proof/" in request.url):
        held[0].continue_()
    is_live_with(tv, host, game)
    assert tv.url == f"{served.url}/tv"


def test_the_host_is_told_the_name_only_while_it_is_announced(screens, served, host):
    page = desk(screens, host.new_game(), "screens")
    button(page, "Pair a TV").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"http://{NAME}:{served.port}/tv")
    announce(served)
    expect(page.get_by_role("dialog")).not_to_contain_text(NAME)

"""Backups and voices in Settings, against a server that really pauses."""

import sys
from threading import Event

import pytest
from playwright.sync_api import expect

from app.core.errors import StartError
from app.db import restoring
from tests.support.browsing import button, choose_file, desk, intercept, shows, toasts
from tests.support.listening import listening, with_triggers
from tests.support.pausing import Pausing
from tests.support.serving import Host, wait_until
from tests.support.stand_in_piper import StandIn


@pytest.fixture
def served(data_folder, database):
    served = Pausing(data_folder, database)
    yield served
    served.stop()


def settings(screens, name="Hana"):
    page = screens.signed_in(name=name)
    page.goto("/settings")
    return page


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def made_by_hand(page):
    return page.get_by_role("listitem").filter(has_text="Made by hand")


def test_every_open_screen_follows_a_restore_to_an_older_game(served, screens, host, monkeypatch):
    game, table = host.new_game(players=5), host.call("POST", "/cash-games", {"name": "Cash"}, 201)
    host.show(game, with_triggers())
    tv = screens.blank()
    tv.goto("/tv")
    code = tv.locator("[data-pairing-code]").get_attribute("data-pairing-code")
    host.call("POST", f"/games/{game['id']}/screens", {"code": code})
    display, console, ledger = screens.watching(game), desk(screens, game), screens.blank()
    ledger.goto(f"/c/{table['publicCode']}")
    page = settings(screens)
    button(page, "Back up now").click()
    toasts(page, "Backed up")

    host.do(game, "rename", name="Too late")
    host.do(game, "set_entries", count=9)
    host.do(game, "start")
    buy_in = {"type": "buy_in", "player": "Latecomer", "amount": 20}
    host.call("POST", f"/cash-games/{table['id']}/commands", buy_in)
    for screen in (tv, display):
        shows(screen, "9 left")
    expect(console.get_by_role("heading", name="Too late")).to_be_visible()
    expect(ledger.locator("body")).to_contain_text("Latecomer")
    for screen in (tv, display, console, ledger):
        screen.evaluate("window.neverReloaded = true")

    may_go_on, real = Event(), restoring.restore
    monkeypatch.setattr(restoring, "restore", lambda *given: may_go_on.wait(30) and real(*given))
    made_by_hand(page).get_by_role("button", name="Restore").click()
    question = dialog(page, "Restore this backup?")
    expect(question).to_contain_text("Under way now: “Too late”")
    expect(question).to_contain_text("kept as a backup")
    button(question, "Restore").dblclick()
    expect(dialog(page, "Restoring")).to_contain_text("away for a moment")
    expect(dialog(page, "Restoring").get_by_role("progressbar")).to_be_visible()
    may_go_on.set()
    expect(dialog(page, "Restored")).to_contain_text("1 tournament.", timeout=30_000)

    for screen in (tv, display):
        shows(screen, "5 left")
    expect(console.get_by_role("heading", name="Friday")).to_be_visible(timeout=10_000)
    expect(ledger.locator("body")).not_to_contain_text("Latecomer", timeout=10_000)
    button(console, "Buy-in").click()
    for screen in (tv, display):
        shows(screen, "6 left")
    assert all(one.evaluate("window.neverReloaded") for one in (tv, display, console, ledger))
    button(page, "Continue").click()
    expect(page.get_by_role("listitem").filter(has_text="Before a restore")).to_have_count(1)


def test_a_downloaded_file_comes_back_and_may_end_at_sign_in(served, screens, host):
    page = settings(screens)
    button(page, "Back up now").click()
    with page.expect_download() as download:
        made_by_hand(page).get_by_role("link", name="Download").click()
    Host(served.app, "Newcomer")
    page = settings(screens, "Newcomer")
    opener = button(page, "Restore from a file…")
    choose_file(page, opener, b"Dear Hana," * 100, "letter.txt")
    expect(page.get_by_role("alert")).to_contain_text("not a database")
    choose_file(page, opener, download.value.path().read_bytes(), "old laptop.sqlite3")
    expect(dialog(page, "Restore this backup?")).to_contain_text("“old laptop.sqlite3”")
    button(page, "Restore").click()
    button(page, "Continue").click(timeout=30_000)
    expect(button(page, "Sign in")).to_be_visible()


def test_a_restore_that_fails_is_reported_once_the_server_is_back(screens, host, monkeypatch):
    def fail(*_):
        raise StartError("The disk is full.")

    monkeypatch.setattr(restoring, "restore", fail)
    host.call("POST", "/backups", status=201)
    page = settings(screens)
    made_by_hand(page).get_by_role("button", name="Restore").click()
    button(page, "Restore").click()
    failure = dialog(page, "The backup was not restored")
    expect(failure).to_contain_text("The disk is full.Nothing was changed.", timeout=30_000)


def test_a_backup_that_was_deleted_meanwhile_leaves_the_list(served, screens, host):
    name = host.call("POST", "/backups", status=201)["name"]
    page = settings(screens)
    expect(made_by_hand(page)).to_be_visible()
    (served.config.backup_folder / name).unlink()
    made_by_hand(page).get_by_role("button", name="Restore").click()
    toasts(page, "That backup has been deleted.")
    expect(made_by_hand(page)).to_have_count(0)


def test_a_restore_whose_request_was_lost_is_not_said_to_have_failed(screens, host):
    host.call("POST", "/backups", status=201)
    page = settings(screens)
    intercept(page, "**/api/v1/restores", lambda route: route.abort())
    made_by_hand(page).get_by_role("button", name="Restore").click()
    button(page, "Restore").click()
    expect(dialog(page, "Check whether it was restored")).to_be_visible()
    with page.expect_navigation():
        button(page, "Continue").click()


def test_a_voice_is_installed_with_progress_and_an_open_screen_takes_it(
    screens, host, monkeypatch, tmp_path
):
    piper, game, asked = StandIn(monkeypatch, tmp_path), host.new_game(), []
    tv = listening(screens, game, prepare=lambda page: page.on("request", asked.append))
    page = settings(screens)
    card = page.get_by_role("region", name="Voice")
    button(card, "Install English").click()
    try:
        expect(card).to_contain_text("16.0 MB so far")
        with tv.expect_response("**/join"):
            piper.finish()
    finally:
        piper.finish()
    expect(button(card, "Remove English")).to_be_enabled()
    host.do(game, "send_message", text="Pizza", speak=True)
    wait_until(lambda: tv.title() and any("/speech?say=Pizza" in one.url for one in asked))

    button(card, "Remove English").click()
    button(page, "Remove").click()
    expect(button(card, "Install English")).to_be_visible()

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    page.reload()
    expect(card).to_contain_text("so screens use their own.")
    expect(card.get_by_role("button")).to_have_count(0)


def test_settings_says_why_the_automatic_backup_failed(served, screens, host):
    served.app.extensions["feltcast"].backup_status.failure = "The disk is nearly full."
    card = settings(screens).get_by_role("region", name="Backups")
    expect(card.get_by_role("alert")).to_have_text("The disk is nearly full.")

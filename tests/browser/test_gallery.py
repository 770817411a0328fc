"""Choosing, importing, exporting and sharing layouts, and what a club sets once."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, choose_file, hand_over, intercept, shows, toasts
from tests.support.samples import file_with, picture
from tests.support.serving import Host


def saying(words):
    return {"root": {"cell": {"text": words}}}


def card(page, name):
    return page.get_by_role("article", name=name, exact=True)


def more(page, name, item):
    button(page, f"More for {name}").click()
    return button(page, item)


@pytest.fixture
def game(host):
    return host.new_game("Ours", players=22)


@pytest.fixture
def page(screens, game):
    page = screens.signed_in()
    page.goto("/layouts")
    return page


def test_thumbnails_show_the_hosts_game_in_each_state_and_one_tap_changes_the_tv(
    screens, host, game, page
):
    text = "<event.name>: <clock.status>, <players.left> left"
    host.add_layout(saying(text))
    tv = screens.watching(game)
    page.reload()
    mine = card(page, "Mine")
    for state, words in {
        "Pre-game": "Ready, 22",
        "Running": "Running, 22",
        "Paused": "Paused, 22",
        "On break": "Break, 22",
        "Final table": "Running, 9",
        "Game over": "Finished, 1",
        "Now": "Ready, 22",
    }.items():
        button(page, state).click()
        expect(mine).to_contain_text(f"Ours: {words} left")
    host.do(game, "bust")
    expect(mine).to_contain_text("21 left")

    button(mine, "Put on TV").click()
    shows(tv, "Ours: Ready, 21 left")
    expect(button(page, "On the TV")).to_have_count(1)
    button(page, "Undo").click()
    expect(button(card(page, "Default Layout"), "On the TV")).to_be_visible()


@pytest.mark.journey
def test_importing_exporting_replacing_and_deleting(screens, host, game, page):
    dialog = page.get_by_role("dialog")
    choose_file(page, button(page, "Import"), b'{"root": {"row": [')
    expect(dialog).to_contain_text("cut off")
    button(page, "Close").click()

    file = file_with(picture(), name="One")
    file["layout"]["screens"][0]["root"]["row"].append({"cell": {"text": "<clok>"}, "radius": "0"})
    file["layout"]["screens"][0]["root"]["row"].append({"cell": {"text": "<club.name>"}})
    hand_over(page.locator("h1"), "drop", json.dumps(file).encode("utf-16"), "renamed.txt")
    expect(dialog).to_contain_text("Did you mean <clock>?")
    expect(dialog).to_contain_text("a place for the club’s name, which you can add in Settings")
    expect(dialog.locator(".tv .stage-shown")).to_have_js_property("naturalWidth", 40)
    assert host.uploads() == []
    button(dialog, "Import").click()

    with page.expect_download() as download:
        more(page, "One", "Export").click()
    assert download.value.suggested_filename == "one.gntimer.json"
    toasts(page, "Exported One. Each Feltcast fills in the club’s name.")
    expect(dialog).to_have_count(0)
    with page.expect_download() as download:
        more(page, "One", "Export for GameNight").click()
    assert download.value.suggested_filename == "one-for-gamenight.gntimer.json"
    expect(dialog).to_contain_text("Rounded corners are left out.")
    button(page, "Close").click()

    button(card(page, "One"), "Put on TV").click()
    tv = screens.watching(game)
    shows(tv, "⟨clok⟩")
    choose_file(page, more(page, "One", "Replace from a file"), json.dumps(saying("Two")).encode())
    button(page, "Replace One").click()
    shows(tv, "Two")
    expect(card(page, "One")).to_contain_text("Two")
    more(page, "One", "Delete").click()
    button(page, "Delete").click()
    shows(tv, "STARTING SOON")


def test_a_shared_layout_changes_another_hosts_tv_only_when_they_ask(served, screens, host, page):
    layout = host.add_layout(saying("First"))
    page.reload()
    more(page, "Mine", "Share with every host here").click()
    expect(card(page, "Mine")).to_contain_text("Shared with every host")

    otto = Host(served.app, "Otto", admin=False)
    tv, theirs = screens.watching(otto.new_game()), screens.signed_in(PHONE, "Otto")
    theirs.goto("/layouts")
    button(card(theirs, "Mine"), "Put on TV").click()
    shows(tv, "First")
    host.call("PUT", f"/layouts/{layout['id']}", saying("Second"))
    theirs.reload()
    expect(card(theirs, "Mine")).to_contain_text("Second")
    shows(tv, "First")
    button(theirs, "Update the TV").click()
    shows(tv, "Second")
    assert theirs.evaluate("document.documentElement.scrollWidth") == 390
    tools = button(theirs, "Library"), theirs.get_by_role("link", name="New layout")
    assert len({tool.bounding_box()["y"] for tool in tools}) == 1

    theirs.get_by_role("link", name="Edit Mine").click()
    button(theirs, "Save a copy").click()
    expect(theirs.get_by_label("Layout name")).to_have_value("Mine copy")


def test_what_the_club_sets_reaches_an_open_screen(screens, game, page):
    tv = screens.watching(game)
    page.get_by_role("link", name="Settings").click()
    form = page.get_by_role("form", name="Club")
    for label, text in {"Name": "River <b>", "Link": "no link", "Sponsor line": "Luigi"}.items():
        form.get_by_label(label, exact=True).fill(text)
    button(form, "Save").click()
    expect(form.get_by_role("alert")).to_contain_text("must be a web address")
    form.get_by_label("Link").fill("https://example.org/")
    form.get_by_label("Logo").click()
    choose_file(page, button(page, "Upload"), picture(), "logo.png")

    for text in ("River <b>", "example.org", "Luigi"):
        shows(tv, text)
    expect(tv.locator(".stage-logo .stage-shown")).to_have_attribute("src", re.compile("/uploads/"))


def test_choosing_the_same_layout_again_offers_to_undo_nothing_else(host, game, page):
    host.do(game, "use_layout", layout="neon")
    host.do(game, "bust")
    page.get_by_role("button", name="Preview Neon").click()
    button(page.get_by_role("dialog"), "Put on TV").click()
    expect(page.locator(".toast")).to_have_text("Neon is on the TV")


def test_a_tap_on_a_layout_that_is_still_loading_opens_it_when_it_arrives(page):
    held = []
    intercept(page, "**/layouts/neon/design", lambda route: held.append(route))
    with page.expect_request("**/layouts/neon/design"):
        page.reload()
        page.get_by_role("button", name="Preview Neon").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    held[-1].continue_()
    expect(page.get_by_role("dialog", name="Neon")).to_be_visible()


def test_a_lost_answer_to_an_import_makes_no_second_layout(host, page, tmp_path):
    (file := tmp_path / "once.json").write_text(json.dumps(saying("Once")))
    agree = button(page.get_by_role("dialog"), "Import")

    def choose():
        with page.expect_file_chooser() as chooser:
            button(page, "Import").click()
        chooser.value.set_files(file)
        expect(agree).to_be_visible()

    choose()
    page.evaluate(
        """() => {
          const { send } = XMLHttpRequest.prototype;
          XMLHttpRequest.prototype.send = function (body) {
            XMLHttpRequest.prototype.send = send;
            this.onload = this.onerror;
            send.call(this, body);
          };
        }"""
    )
    agree.click()
    expect(page.locator(".toast")).to_contain_text("not answering")
    choose()
    agree.click()
    expect(page.locator(".toast")).to_contain_text("Imported")
    assert sum(not one["builtin"] for one in host.call("GET", "/layouts")["layouts"]) == 1


def test_a_layout_that_failed_to_load_is_fetched_again_by_a_tap(screens, host):
    page = screens.signed_in()
    design = "**/layouts/default/design"
    page.route(design, lambda route: route.fulfill(status=404, json={"error": "Away"}))
    page.goto("/layouts")
    expect(page.get_by_role("alert")).to_be_visible()
    page.unroute(design)
    button(page, "Preview Default Layout").click()
    expect(page.get_by_role("dialog").locator(".tv")).to_contain_text("LEVEL")

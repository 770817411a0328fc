"""Seeing a layout before the night, and never losing work on it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, is_live_with, shows
from tests.support.editing import Editor, centre
from tests.support.serving import PASSWORD


def saying(words, **cell):
    return {"screens": [{"name": "Main", "root": {"cell": {"text": words, "size": 9, **cell}}}]}


def names(host):
    return [one["name"] for one in host.call("GET", "/layouts")["layouts"] if not one["builtin"]]


def more(editor, item):
    button(editor.page, "More").click()
    editor.choose(item)


@pytest.fixture
def editor(screens, host):
    return Editor.on(screens, host, saying("One"))


def test_each_state_and_device_leads_to_its_screen_and_back(screens, host):
    editor = Editor(screens.signed_in(), "/layouts/default/edit")
    for group, option, screen, words in (
        ("Preview state", "Pre-game", "Pre-game", "STARTS AT"),
        ("Preview state", "Paused", "Main", "PAUSED"),
        ("Preview state", "On break", "Break", "ON BREAK"),
        ("Preview state", "Game over", "Game over", "Priya"),
        ("Preview device", "Tablet", "Game over", "Priya"),
        ("Preview device", "Phone", "Phone", "GAME OVER"),
    ):
        editor.pick(group, option)
        expect(editor.screen(screen)).to_have_attribute("aria-current", "true")
        expect(editor.preview).to_contain_text(words, use_inner_text=True)
    editor.screen("Break").click()
    for pressed in ("TV", "On break"):
        expect(button(editor.page, pressed)).to_have_attribute("aria-pressed", "true")


def test_the_preview_follows_the_live_game(screens, host):
    game = host.new_game("Our night", players=7)
    editor = Editor.on(screens, host, saying("<event.name> <players.left> <clock.status>"))
    expect(editor.preview).to_have_text("Friday Night Deepstack 17 Running")
    editor.pick("Preview data", "Live game")
    expect(editor.preview).to_have_text("Our night 7 Ready")
    editor.pick("Preview state", "On break")
    host.do(game, "bust")
    expect(editor.preview).to_have_text("Our night 6 Break")
    assert host.read(game)["facts"]["preGame"]


def test_the_rehearsal_scrubs_and_plays_a_whole_night(screens, host):
    page = screens.signed_in()
    page.clock.install()
    layout = host.add_layout(saying("<blinds.now>|<players.left>|<clock.status>"))
    editor = Editor(page, f"/layouts/{layout['id']}/edit")
    button(page, "Rehearse").click()
    button(page, "Pause the rehearsal").click()
    timeline = page.locator(".timeline span")
    for index, words in ((0, r"^100 / 200\|22"), (4, "On Break"), (11, r"1,500 / 3,000\|[2-9]\|")):
        page.mouse.click(*centre(timeline.nth(index)))
        expect(editor.preview).to_have_text(re.compile(words))
    button(page, "Play the rehearsal").click()
    page.clock.run_for(12_000)
    expect(editor.preview).to_contain_text("|1|Finished")
    expect(button(page, "Play the rehearsal")).to_be_visible()


def test_each_problem_selects_its_box(screens, host):
    cramped = {"cell": {"text": "<blinds.next>", "size": 9, "fit": True}, "weight": 0.8}
    wide = {"cell": {"text": "<blinds.nxet>", "size": 9}, "weight": 10}
    other = {"name": "Break", "when": "onBreak", "root": {"cell": {"text": "x", "when": "rond"}}}
    editor = Editor.on(screens, host, {"screens": [other, {"root": {"row": [cramped, wide]}}]})
    for words, box in (
        ("Did you mean “round”?", "x"),
        ("Did you mean <blinds.next>?", "<blinds.nxet>"),
        ("too small to read at the night’s largest values", "<blinds.next>"),
    ):
        editor.page.get_by_role("button", name=re.compile(r"^\d problems$")).click()
        editor.problems.get_by_text(words).click()
        expect(editor.row(box)).to_have_attribute("aria-selected", "true")
    editor.type("Weight", "8")
    expect(editor.problems).not_to_contain_text("at the night’s largest values")


def test_the_built_ins_and_the_ready_made_screens_have_no_problems(screens, host):
    page = screens.signed_in()
    for path in ("/layouts/default/edit", "/layouts/minimalist/edit", "/layouts/new"):
        editor = Editor(page, path)
        for name in ("Break", "Final table", "Phone", "Game over", "Pre-game") * path.endswith(
            "new"
        ):
            editor.keys("n")
            editor.choose(name)
        page.reload()  # so that the first check is of the whole
        editor.loaded()
        expect(editor.problems).to_have_text("No problems found")


def test_from_a_game_a_built_in_is_copied_and_reaches_the_tv_only_on_save(screens, host):
    game = host.new_game(players=5)
    host.do(game, "use_layout", layout="minimalist")
    host.do(game, "start")
    tv, page = screens.watching(game), screens.signed_in()
    page.goto(f"/games/{game['id']}")
    editor = Editor(page, page.get_by_role("link", name="Edit").get_attribute("href"))
    expect(page.get_by_label("Layout name")).to_have_value("Minimalist")
    editor.add("text", "Brand new")
    editor.status("Draft · not on the TV yet")
    expect(is_live_with(tv, host, game).locator(".stage")).not_to_contain_text("Brand new")
    editor.save()
    shows(tv, "Brand new")
    assert names(host) == ["Minimalist copy"]
    assert "Brand new" not in str(host.call("GET", "/layouts/minimalist"))

    editor.pick("Use this layout", "No")
    shows(tv, "LEVEL 1")
    expect(page.get_by_text("It would replace Default Layout")).to_be_visible()


def test_rename_copy_export_and_delete(editor, host):
    page = editor.page
    editor.type("Layout name", "Friday felt", page)
    editor.save()
    more(editor, "Save as a copy")
    expect(page.get_by_label("Layout name")).to_have_value("Friday felt copy")
    assert names(host) == ["Friday felt", "Friday felt copy"]

    editor.type("Text", "Two")
    more(editor, "Export")
    with page.expect_download() as download:
        button(page, "Save and export").click()
    assert '"Two"' in download.value.path().read_text()
    more(editor, "Delete this layout")
    button(page, "Delete").click()
    page.wait_for_url("**/layouts")
    assert names(host) == ["Friday felt"]


def test_a_draft_survives_a_crash_and_can_be_discarded(editor):
    editor.type("Text", "Unsaved")
    editor.page.wait_for_function(
        "() => Object.values(localStorage).some((v) => v.includes('Unsaved'))"
    )
    # The first tab is left as it is, with no chance to tidy up.
    again = Editor(editor.page.context.new_page(), editor.page.url)
    expect(again.preview).to_have_text("Unsaved")
    more(again, "Discard the draft")
    again.page.reload()
    expect(again.preview).to_have_text("One")


def test_a_save_in_another_tab_leaves_this_tabs_draft_alone(editor):
    other = Editor(editor.page.context.new_page(), editor.page.url)
    editor.type("Text", "Here")
    other.type("Text", "There")
    other.save()
    editor.page.reload()
    expect(editor.preview).to_have_text("Here")


def test_a_discarded_draft_brought_back_by_undo_is_still_the_older_one(editor, host):
    editor.type("Text", "Mine")
    host.call("PUT", f"/layouts/{editor.page.url.split('/')[-2]}", saying("Theirs"))
    editor.page.reload()
    button(editor.page, "Discard it").click()
    expect(editor.preview).to_have_text("Theirs")
    editor.keys("Control+z", "Control+s")
    expect(button(editor.page, "Keep both")).to_be_visible()


def test_undo_after_saving_a_copy_keeps_the_copys_name(editor, host):
    editor.type("Text", "Two")
    more(editor, "Save as a copy")
    editor.status("Saved")
    editor.keys("Control+z")
    assert (editor.saved_layout(host), names(host)) == (saying("One"), ["Mine", "Mine copy"])


def test_a_name_still_being_typed_is_saved(editor, host):
    editor.pick("What to edit", "Layout")
    button(editor.page, "Add a custom element").click()
    editor.page.keyboard.type("brand")
    editor.keys("Control+s")
    editor.status("Saved")
    assert editor.saved_layout(host)["customElements"] == {"brand": ""}


def test_a_draft_survives_an_expired_sign_in(editor, served, host):
    page = editor.page
    editor.type("Text", "Unsaved")
    served.clock.advance(31 * 86_400)
    editor.keys("Control+s")
    button(page, "Sign in").click()
    page.get_by_label("Name").fill(host.name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    editor.loaded()
    expect(editor.preview).to_have_text("Unsaved")
    assert "Unsaved" in str(editor.saved_layout(host))


def test_an_earlier_save_is_viewed_and_restored(editor, host):
    editor.type("Text", "Two")
    editor.save()
    more(editor, "Earlier saves")
    look = editor.page.locator(".saved-look")
    expect(look).to_have_text("Two")
    editor.page.get_by_role("button", name="Save 1").click()
    expect(look).to_have_text("One")
    button(editor.page, "Restore this save").click()
    assert editor.saved_layout(host) == saying("One")


def test_saving_over_a_newer_save_is_refused_and_both_can_be_kept(editor, host):
    theirs = f"/layouts/{editor.page.url.split('/')[-2]}"
    editor.type("Text", "Mine")
    host.call("PUT", theirs, saying("Theirs"))
    editor.page.reload()  # the draft still knows which save it began from
    button(editor.page, "Save").click()
    button(editor.page, "Keep both").click()
    editor.status("Saved")
    assert host.call("GET", theirs)["layout"] == saying("Theirs")
    assert editor.saved_layout(host) == saying("Mine")
    assert names(host) == ["Mine", "Mine copy"]
